import { describe, expect, test } from "vitest";
import { table } from "./table.ts";

const verdict = (claim, success = true) => ({ type: "verdict", claim, success });

describe("verdicts", () => {
  test.each([
    ["rival", "blue"],
    ["referee", "referee"],
  ])("with a %s judging, a claimed success waits for %s", (judge, seat) => {
    const t = table({ judge }).win("red", "t1");
    expect([t.territory("t1").owner, t.team("red").doing.stage]).toEqual([null, "verdict"]);
    expect(t.actions(seat)).toEqual(expect.arrayContaining([verdict("c1"), verdict("c1", false)]));
    expect(t.verdict(seat, "c1", true).territory("t1").owner).toBe("red");
    expect(t.refusal(seat, verdict("c1", false))).toBe("already-judged");
  });

  test("nobody else judges, and the referee does not play", () => {
    expect(table({ judge: "rival" }).win("red", "t1").refusal("red", verdict("c1"))).toBe("not-the-judge");
    const t = table({ judge: "referee" }).win("red", "t1");
    expect(t.refusal("blue", verdict("c1"))).toBe("not-the-judge");
    expect(t.refusal("referee", verdict("c9"))).toBe("unknown-claim");
    expect(t.refusal("referee", { type: "travel", territory: "t2" })).toBe("not-a-team");
  });

  test("a reported failure needs no verdict", () => {
    expect(table({ judge: "referee" }).lose("red", "t1").view().claims).toEqual([]);
  });

  test("a rejected claim is a failure", () => {
    const t = table({ judge: "rival", red: ["second-chance"] })
      .win("red", "t1")
      .verdict("blue", "c1", false);
    expect(t.refusal("red", { type: "travel", territory: "t1" })).toBe("barred");
    expect(t.playRefusal("red", "second-chance")).toBeUndefined();
  });

  test("while a claim waits, the challenge's clock stops and the team still counts as doing it", () => {
    const t = table({ judge: "referee", blue: ["shuffle"] })
      .win("red", "t1")
      .wait(60);
    expect(t.team("red").doing.stage).toBe("verdict");
    expect(t.refusal("red", { type: "travel", territory: "t2" })).toBe("claim-waiting");
    expect(t.refusal("red", { type: "cancel" })).toBe("claim-waiting");
    expect(t.playRefusal("blue", "shuffle")).toBe("shuffle-during-challenge");
  });

  test("a claim that the rival leaves unjudged for 5 minutes succeeds", () => {
    const t = table({ judge: "rival" }).win("red", "t1").wait(4.99);
    expect(t.territory("t1").owner).toBeNull();
    expect(t.wait(0.01).territory("t1").owner).toBe("red");
  });

  test("a verdict given by the clock makes nothing stale, so the rival's own claim still counts", () => {
    const t = table({ judge: "rival" }).win("red", "t1").begin("blue", "t2").wait(5);
    expect(t.log.at(-1)).toMatchObject({ actors: [], events: [{ by: "clock" }, {}, {}] });
    expect(t.refusal("blue", verdict("c1", false))).toBe("already-judged");
    expect(t.report("blue", true).view().claims).toMatchObject([{ team: "blue", territory: "t2" }]);
  });
});

describe("claims on one territory are settled in the order they were made", () => {
  const race = () => table({ judge: "referee" }).win("red", "t1").win("blue", "t1");

  test("the first, accepted, voids the second at no cost", () => {
    const t = race().verdict("referee", "c1", true);
    expect([t.territory("t1").owner, t.view().claims, t.team("blue").doing]).toEqual(["red", [], null]);
  });

  test("a verdict on the second waits for the first", () => {
    const t = race().verdict("referee", "c2", true);
    expect(t.territory("t1").owner).toBeNull();
    expect(t.verdict("referee", "c1", true).territory("t1").owner).toBe("red");
  });

  test("the second counts once the first is rejected", () => {
    expect(race().verdict("referee", "c2", true).verdict("referee", "c1", false).territory("t1").owner).toBe("blue");
  });

  test("sitting on the first claim does not get one's own through unjudged", () => {
    const t = table({ judge: "rival" }).win("red", "t1").win("blue", "t1").verdict("red", "c2", false);
    expect(t.wait(4.99).verdict("blue", "c1", false).wait(1).territory("t1").owner).toBeNull();
  });
});

describe("the host", () => {
  test("gives a verdict, in public", () => {
    const t = table({ judge: "rival" }).win("red", "t1").command(verdict("c1"));
    expect(t.territory("t1").owner).toBe("red");
    expect(t.log.at(-1).events[0]).toMatchObject({ type: "judged", by: "host" });
  });

  test("overturns a success: the territory is neutral again and the team barred", () => {
    const t = table().win("red", "t1").command(verdict("c1", false));
    expect(t.team("red").score).toBe(0);
    expect(t.refusal("red", { type: "travel", territory: "t1" })).toBe("barred");
  });

  test("overturns a wrong answer: a conquest like any other", () => {
    const t = table({ each: { answers: ["Tejo"] }, deck: { steal: 1 }, startingCards: 0 }).begin("red", "t1");
    t.act("red", { type: "answer", text: "Teju" }).command(verdict("c1"));
    expect(t.team("red")).toMatchObject({ score: 1, hand: ["steal"], chance: null });
    expect(t.neutral()).toHaveLength(5);
  });

  test("overturns a steal either way", () => {
    const t = table({ blue: ["steal"] })
      .win("red", "t1")
      .play("blue", "steal", "t1")
      .win("blue");
    expect(t.command(verdict("c2", false)).territory("t1")).toMatchObject({ owner: "red", locked: false });
    expect(t.command(verdict("c2")).territory("t1")).toMatchObject({ owner: "blue", locked: true });
  });

  test("cannot overturn once the territory has changed hands, but can correct it", () => {
    const t = table({ judge: "rival" }).win("red", "t1").verdict("blue", "c1", false);
    t.win("blue", "t1").verdict("red", "c2", true);
    expect(t.commandRefusal(verdict("c1"))).toBe("cannot-overturn");
    expect(t.command({ type: "correct", territory: "t1", owner: "red" }).view().teams).toMatchObject({
      red: { score: 1 },
      blue: { score: 0 },
    });
    expect(t.commandRefusal({ type: "correct", territory: "t1", owner: null, locked: true })).toBe(
      "neutral-cannot-lock",
    );
  });

  test("withdraws a territory: a hidden one replaces it, and its challenger is idle at no cost", () => {
    const t = table().begin("red", "t1").command({ type: "withdraw", territory: "t1" });
    expect(t.neutral()).toEqual(["t2", "t3", "t4", "t5", "t6"]);
    expect(t.team("red")).toMatchObject({ doing: null, chance: null });
  });

  test("withdraws an owned territory: its points go, and a thief gets the Steal back", () => {
    const t = table({ blue: ["steal"] })
      .win("red", "t1")
      .play("blue", "steal", "t1");
    t.command({ type: "withdraw", territory: "t1" });
    expect([t.team("red").score, t.team("blue").hand]).toEqual([0, ["steal"]]);
  });

  test("withdraws a hidden territory without naming it", () => {
    const t = table().command({ type: "withdraw", territory: "h6" });
    expect(t.log.at(-1).events).toEqual([{ type: "withdrawn" }]);
    expect(t.win("red", "t1").territory("t6").name).toBe("Place 7.");
  });

  test("sends a message to everyone", () => {
    expect(table().command({ type: "message", text: " Lunch " }).view().message.text).toBe("Lunch");
  });
});
