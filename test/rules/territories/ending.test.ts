import { describe, expect, test } from "vitest";
import { MINUTE, table } from "./table.ts";

describe("the end", () => {
  const taken = (options) =>
    table({ size: 3, ...options })
      .win("red", "t1")
      .win("red", "t2")
      .win("blue", "t3");

  test("when time is up most points wins, and an unfinished challenge counts for nothing", () => {
    const t = table().win("red", "t1").wait(110).begin("blue", "t2").wait(10);
    expect(t.result()).toEqual({ winners: ["red"], reason: "time" });
    expect([t.deadline(), t.actions("blue")]).toEqual([null, []]);
    expect(t.refusal("blue", { type: "report", success: true })).toBe("match-over");
  });

  test("points count, not territories", () => {
    const places = [5, 2, 2, 1].map((points) => ({ name: "Place", challenge: "Feat", points }));
    const t = table({ board: { name: "Uneven", territories: places } });
    t.win("blue", "t1").win("red", "t2").win("red", "t3").command({ type: "end" });
    expect(t.result()).toEqual({ winners: ["blue"], reason: "host" });
  });

  test("level points go to most locked territories, and otherwise the win is shared", () => {
    const level = () =>
      table({ blue: ["shield"] })
        .win("red", "t1")
        .win("blue", "t2");
    expect(level().play("blue", "shield", "t2").wait(120).result().winners).toEqual(["blue"]);
    expect(level().wait(120).result().winners).toEqual(["red", "blue"]);
  });

  test("it ends 10 minutes after the last neutral territory is taken", () => {
    const t = taken().wait(9.99);
    expect(t.result()).toBeNull();
    expect(t.wait(0.01).result()).toEqual({ winners: ["red"], reason: "settled" });
  });

  test("a steal then under way may finish, but no other may start", () => {
    const t = taken({ red: ["steal"], blue: ["steal"] })
      .wait(9)
      .play("blue", "steal", "t1")
      .wait(5);
    expect(t.playRefusal("red", "steal", "t3")).toBe("match-ending");
    expect(t.win("blue").result()).toEqual({ winners: ["blue"], reason: "settled" });
  });

  test("that last steal can still be shielded, and does not outlast the match's time", () => {
    const last = () =>
      taken({ red: ["shield"], blue: ["steal"] })
        .play("blue", "steal", "t1")
        .wait(11);
    expect(last().play("red", "shield", "t1").result()).toEqual({ winners: ["red"], reason: "settled" });
    expect(last().wait(109).result()).toEqual({ winners: ["red"], reason: "time" });
  });

  test("with every territory locked it ends at once", () => {
    const t = taken({ red: ["shield", "shield"], blue: ["shield"] })
      .play("red", "shield", "t1")
      .play("red", "shield", "t2");
    expect(t.result()).toBeNull();
    expect(t.play("blue", "shield", "t3").result().reason).toBe("settled");
  });

  test("a correction that makes a territory neutral again calls the closing off", () => {
    expect(taken().command({ type: "correct", territory: "t1", owner: null }).wait(30).result()).toBeNull();
  });

  test("claims made in time are judged first, and nothing else may be done", () => {
    const t = table({ judge: "referee" }).win("red", "t1").wait(125);
    expect([t.result(), t.actions("blue")]).toEqual([null, []]);
    expect(t.verdict("referee", "c1", true).result()).toEqual({ winners: ["red"], reason: "time" });
    expect(t.view().hidden).toBe(7);
  });

  test("the rival's time to judge runs on past the end", () => {
    expect(table({ judge: "rival" }).wait(119).win("red", "t1").wait(5).result().winners).toEqual(["red"]);
  });

  test("the host's end waits for claims too, and a second one does not", () => {
    const t = table({ judge: "referee" }).win("red", "t1").command({ type: "end" });
    expect(t.result()).toBeNull();
    expect(t.command({ type: "end" }).result()).toEqual({ winners: ["red", "blue"], reason: "host" });
  });

  test("resigning loses whatever the score", () => {
    expect(taken().resign("red").result()).toEqual({ winners: ["blue"], reason: "resigned" });
  });

  test("the host extends the match", () => {
    const t = table().command({ type: "extend", minutes: 15 }).wait(134.99);
    expect(t.result()).toBeNull();
    expect(t.wait(0.01).result().reason).toBe("time");
  });
});

describe("every clock is an option, and a pause stops it", () => {
  test.each([
    ["minutes", (t) => t, "finished"],
    ["challengeMinutes", (t) => t.begin("red", "t1"), "failed"],
    ["barMinutes", (t) => t.lose("red", "t1"), "bar-lifted"],
    ["secondChanceMinutes", (t) => t.lose("red", "t1"), "chance-passed"],
    ["verdictMinutes", (t) => t.win("red", "t1"), "judged"],
    ["shuffleMinutes", (t) => t.play("red", "shuffle"), "shuffled"],
    [
      "closingMinutes",
      (t) => ["t1", "t2", "t3"].map((territory) => t.command({ type: "correct", territory, owner: "red" })),
      "finished",
    ],
  ])("%s", (option, wind, type) => {
    const t = table({ size: 3, open: 2, judge: "rival", red: ["shuffle"], [option]: 0.5 });
    wind(t);
    t.wait(0.25).command({ type: "pause" });
    expect(t.deadline()).toBeNull();
    expect(t.wait(500).command({ type: "resume" }).deadline()).toBe(t.now + 0.25 * MINUTE);
    expect(t.wait(0.25).log.at(-1).events[0].type).toBe(type);
  });

  test("the teams wait out a pause, while the referee may judge", () => {
    const t = table({ judge: "referee" }).win("red", "t1").command({ type: "pause" });
    expect(t.refusal("blue", { type: "travel", territory: "t2" })).toBe("paused");
    expect(t.commandRefusal({ type: "pause" })).toBe("already-paused");
    expect(t.verdict("referee", "c1", true).territory("t1").owner).toBe("red");
  });
});
