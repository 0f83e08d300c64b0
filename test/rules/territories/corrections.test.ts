import { describe, expect, test } from "vitest";
import { figures } from "../../../rules/territories/figures.ts";
import { as, HOST, MINUTE, START, table } from "./table.ts";

const verdict = (claim, success = true) => ({ type: "verdict", claim, success });
const END = { type: "end" };
const types = (t) => t.log.at(-1).events.map(({ type }) => type);

describe("overturning the first of two claims on a place", () => {
  const race = (judge = "referee") =>
    table({ judge, red: ["shuffle"] })
      .win("red", "t1")
      .win("blue", "t1");
  const overturned = () => race().verdict("referee", "c1", true).command(verdict("c1", false));

  test("brings the second back to be judged", () => {
    const t = overturned();
    expect(t.log.at(-1).events.at(-1)).toMatchObject({ type: "claimed", claim: "c2", again: true });
    expect(t.view().claims).toMatchObject([{ id: "c2", status: "waiting" }]);
    expect(t.verdict("referee", "c2", true).territory("t1").owner).toBe("blue");
  });

  test.each([
    [true, "blue"],
    [false, null],
  ])("settles it at once with a held verdict of %s", (success, owner) => {
    const t = race().verdict("referee", "c2", success).verdict("referee", "c1", true).command(verdict("c1", false));
    expect([t.territory("t1").owner, t.view().claims]).toEqual([owner, []]);
  });

  test("leaves its team to whatever it has gone on to", () => {
    const t = overturned().win("blue", "t2").verdict("referee", "c2", false);
    expect(t.team("blue")).toMatchObject({ doing: { territory: "t2", stage: "verdict" }, chance: null });
    expect(t.verdict("referee", "c3", true).team("blue").score).toBe(1);
  });

  test("survives its team's next failure, and keeps its place from a Shuffle and from a second try", () => {
    const t = overturned().lose("blue", "t2");
    expect(t.view().claims).toMatchObject([{ id: "c2" }]);
    expect(t.playRefusal("red", "shuffle")).toBe("shuffle-during-challenge");
    expect(t.refusal("blue", { type: "travel", territory: "t1" })).toBe("claim-waiting");
  });

  test("keeps its place from a Shuffle that was already played", () => {
    const t = race().verdict("referee", "c1", true).play("red", "shuffle").command(verdict("c1", false));
    expect(t.keep("blue", "t2").view().claims).toMatchObject([{ id: "c2" }]);
  });

  test("gives a rival who judges a new 5 minutes", () => {
    const t = race("rival").verdict("blue", "c1", true).wait(20).command(verdict("c1", false)).wait(4.99);
    expect(t.territory("t1").owner).toBeNull();
    expect(t.wait(0.01).territory("t1").owner).toBe("blue");
  });

  test("makes the end wait for it", () => {
    const t = overturned().command(END);
    expect(t.result()).toBeNull();
    expect(t.verdict("referee", "c2", true).result()).toEqual({ winners: ["blue"], reason: "host" });
  });

  test("can itself be overturned", () => {
    const t = overturned().command(verdict("c1"));
    expect([t.territory("t1").owner, t.view().claims]).toEqual(["red", []]);
  });

  test("works after the end", () => {
    const t = race("rival").verdict("blue", "c1", true).command(END).command(verdict("c1", false));
    expect(t.view().claims).toMatchObject([{ id: "c2", deadline: null }]);
    expect(t.command(verdict("c2")).result()).toEqual({ winners: ["blue"], reason: "host" });
  });
});

describe("after the end", () => {
  const ended = () =>
    table({ deck: { steal: 9 } })
      .win("red", "t1")
      .command(END);

  test("an overturned verdict changes the winners, and is told as a correction", () => {
    const t = ended().wait(30);
    expect(t.view().corrected).toBe(false);
    t.command(verdict("c1", false));
    const result = { winners: ["red", "blue"], reason: "host" };
    expect([t.result(), t.log.at(-1).events.at(-1)]).toEqual([
      result,
      { type: "finished", ...result, corrected: true },
    ]);
    expect(t.view()).toMatchObject({ corrected: true, finishedAt: START });
    expect(t.command(verdict("c1")).result().winners).toEqual(["red"]);
  });

  test("a territory can be corrected or withdrawn, and nothing is drawn or revealed", () => {
    const t = ended().command({ type: "correct", territory: "t2", owner: "blue", locked: true });
    expect([types(t), t.result().winners]).toEqual([["corrected", "conquered", "finished"], ["blue"]]);
    t.command({ type: "withdraw", territory: "t2" });
    expect([types(t), t.result().winners]).toEqual([["withdrawn", "finished"], ["red"]]);
  });

  test("a correction that leaves the winners as they were announces no new result", () => {
    expect(types(ended().command({ type: "correct", territory: "t1", owner: "red", locked: true }))).toEqual([
      "corrected",
    ]);
  });

  test("the clocks cannot be touched", () => {
    for (const command of [END, { type: "pause" }, { type: "resume" }, { type: "extend", minutes: 5 }]) {
      expect(ended().commandRefusal(command)).toBe("match-over");
    }
  });

  test.each([
    ["resigned", (t) => t.resign("blue"), ["red"]],
    ["ruling", (t) => t.rule({ winners: ["red"], reason: "ruling" }), ["red"]],
    ["annulled", (t) => t.rule({ winners: [], reason: "annulled" }), []],
  ])("a result that is %s stands, whatever becomes of the score", (reason, end, winners) => {
    const t = end(table().win("red", "t1")).command({ type: "correct", territory: "t1", owner: "blue" });
    expect([t.team("blue").score, t.result()]).toEqual([1, { winners, reason }]);
    expect(types(t.command({ type: "correct", territory: "t2", owner: "blue" }))).toEqual(["corrected", "conquered"]);
  });

  test("overturning the steal that ended the match does not start it again", () => {
    const t = table({ size: 3, red: ["shield"], blue: ["shield", "steal"] });
    t.win("red", "t1").win("red", "t2").win("blue", "t3").play("red", "shield", "t1").play("blue", "shield", "t3");
    expect(t.play("blue", "steal", "t2").win("blue").result()).toEqual({ winners: ["blue"], reason: "settled" });
    t.command(verdict("c4", false));
    expect([t.result(), t.deadline(), t.actions("red")]).toEqual([{ winners: ["red"], reason: "settled" }, null, []]);
  });

  test("a claim that a second End left unjudged can still be accepted", () => {
    const t = table({ judge: "referee" }).win("red", "t1").command(END).command(END);
    expect(t.view(HOST).history).toMatchObject([{ id: "c1", status: "void", canOverturn: true }]);
    expect(t.commandRefusal(verdict("c1", false))).toBe("cannot-overturn");
    expect(t.command(verdict("c1")).result()).toEqual({ winners: ["red"], reason: "host" });
    expect(types(t)).toEqual(["judged", "conquered", "finished"]);
  });

  test("a second End lets a verdict stand that was held behind an unjudged claim", () => {
    const t = table({ judge: "referee" }).win("red", "t1").win("blue", "t1").verdict("referee", "c2", true);
    expect(t.command(END).command(END).result().winners).toEqual(["blue"]);
  });
});

test("a host who plays finds every recent verdict in their seat's view, without its secrets", () => {
  const t = table({ each: { answers: ["Sesame"] } }).begin("blue", "t1");
  t.act("blue", { type: "answer", text: "Barley" });
  const expected = [{ id: "c1", team: "blue", status: "rejected", canOverturn: true, wrongAnswer: null }];
  expect(t.view(as("red")).verdicts).toMatchObject(expected);
  expect(t.command(END).view(as("red")).verdicts).toMatchObject(expected);
  const pictured = table({ photos: true }).begin("blue", "t1").act("blue", { type: "report", success: true, photo: 1 });
  expect(pictured.view(as("red")).verdicts).toMatchObject([{ photo: null }]);
});

describe("time taken off", () => {
  const extend = (minutes) => ({ type: "extend", minutes });

  test("undoes an extension", () => {
    expect(table().command(extend(15)).command(extend(-15)).view().endsAt).toBe(START + 120 * MINUTE);
  });

  test("must leave some to play, in a pause too", () => {
    const t = table().wait(115).command({ type: "pause" }).wait(60);
    expect([-15, -5, -4.9].map((minutes) => t.commandRefusal(extend(minutes)))).toEqual([
      "too-little-time",
      "too-little-time",
      undefined,
    ]);
  });

  test("comes off the closing too", () => {
    const t = table({ size: 3 }).win("red", "t1").win("red", "t2").win("red", "t3").command(extend(-5));
    expect([t.view().closesAt, t.commandRefusal(extend(-5))]).toEqual([START + 5 * MINUTE, "too-little-time"]);
  });

  test("cannot be nothing", () => {
    expect(() => table().command(extend(0))).toThrow("at least 0.01");
  });
});

describe("the match in numbers", () => {
  const of = (t, team) => figures(t.events(), team);
  const stolen = () =>
    table({ blue: ["steal"] })
      .win("red", "t1")
      .play("blue", "steal", "t1")
      .win("blue");

  test("counts conquests, steals, trumps and failures", () => {
    const t = stolen().lose("red", "t2");
    expect(of(t, "red")).toEqual({ conquests: 1, steals: 0, played: 0, failures: 1 });
    expect(of(t, "blue")).toEqual({ conquests: 0, steals: 1, played: 1, failures: 0 });
  });

  test("counts an overturned verdict as what it became", () => {
    const t = table({ judge: "referee" }).win("red", "t1").verdict("referee", "c1", true).command(verdict("c1", false));
    expect(of(t, "red")).toMatchObject({ conquests: 0, failures: 1 });
    expect(of(t.command(verdict("c1")), "red")).toMatchObject({ conquests: 1, failures: 0 });
    const undone = stolen().command(verdict("c2", false));
    expect([of(undone, "red").conquests, of(undone, "blue").steals]).toEqual([1, 0]);
  });

  test.each([
    [{ type: "withdraw" }, [0, 0, 0]],
    [{ type: "correct", owner: null }, [0, 0, 0]],
    [{ type: "correct", owner: "red" }, [1, 0, 0]],
    [{ type: "correct", owner: "blue" }, [1, 0, 1]],
  ])("follows %j", (command, expected) => {
    const t = stolen().command({ ...command, territory: "t1" });
    expect([of(t, "red").conquests, of(t, "blue").conquests, of(t, "blue").steals]).toEqual(expected);
  });

  test("gives a corrected conquest to its new owner, once", () => {
    const t = table().win("red", "t1");
    for (const territory of ["t1", "t2"]) t.command({ type: "correct", territory, owner: "blue" });
    expect([of(t, "red").conquests, of(t, "blue").conquests]).toEqual([0, 2]);
  });
});
