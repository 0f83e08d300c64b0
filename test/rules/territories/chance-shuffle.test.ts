import { describe, expect, test } from "vitest";
import { table } from "./table.ts";

describe("Second Chance", () => {
  const CARD = "second-chance";
  const failed = (options) => table({ red: [CARD, CARD], ...options }).lose("red", "t1");

  test("repeats the same challenge at once, with a fresh clock, and is discarded after it", () => {
    const t = failed({ deck: { shield: 9 } })
      .wait(1)
      .play("red", CARD)
      .wait(14.9);
    expect(t.team("red").doing).toMatchObject({ territory: "t1", stage: "challenge" });
    expect(t.state.discards).toEqual([]);
    expect([t.report("red", true).territory("t1").owner, t.state.discards]).toEqual(["red", [CARD]]);
  });

  test("needs a failure", () => {
    expect(table({ red: [CARD] }).playRefusal("red", CARD)).toBe("second-chance-no-failure");
    expect(
      table({ red: [CARD] })
        .win("red", "t1")
        .playRefusal("red", CARD),
    ).toBe("second-chance-no-failure");
  });

  test("cannot move to another challenge", () => {
    expect(failed().playRefusal("red", CARD, "t2")).toBe("second-chance-elsewhere");
    expect(failed().playRefusal("red", CARD, "t1")).toBeUndefined();
  });

  test("failing again conquers nothing, and allows no third attempt", () => {
    const t = failed().play("red", CARD).report("red", false);
    expect([t.territory("t1").owner, t.state.discards]).toEqual([null, [CARD]]);
    expect(t.playRefusal("red", CARD)).toBe("second-chance-after-second-attempt");
    expect(t.refusal("red", { type: "travel", territory: "t1" })).toBe("barred");
  });

  test("a try after a bar counts as a first attempt", () => {
    const t = failed().play("red", CARD).report("red", false).wait(30).lose("red", "t1");
    expect(t.playRefusal("red", CARD)).toBeUndefined();
  });

  test("cannot repeat a steal", () => {
    const t = table({ red: [CARD, "steal"] })
      .win("blue", "t1")
      .play("red", "steal", "t1")
      .lose("red");
    expect(t.playRefusal("red", CARD)).toBe("second-chance-after-steal");
  });

  test("is too late once the team travels or plays another card", () => {
    expect(failed().travel("red", "t2").act("red", { type: "cancel" }).playRefusal("red", CARD)).toBe(
      "second-chance-too-late",
    );
    const t = table({ red: [CARD, "shield"] })
      .win("red", "t2")
      .lose("red", "t1")
      .play("red", "shield", "t2");
    expect(t.playRefusal("red", CARD)).toBe("second-chance-too-late");
  });

  test("is too late after 2 minutes, which makes nobody's queued action stale", () => {
    const t = failed().wait(1.99);
    expect(t.playRefusal("red", CARD)).toBeUndefined();
    expect(t.wait(0.01).playRefusal("red", CARD)).toBe("second-chance-too-late");
    expect(t.log.at(-1).actors).toEqual([]);
  });

  test("needs the territory to be still neutral", () => {
    expect(failed().win("blue", "t1").playRefusal("red", CARD)).toBe("second-chance-not-neutral");
  });

  test("its window pauses while a Shuffle waits for its answer", () => {
    const t = failed({ blue: ["shuffle"] })
      .wait(1)
      .play("blue", "shuffle")
      .wait(1.5);
    expect(t.playRefusal("red", CARD)).toBe("shuffle-pending");
    expect(t.keep("red", "t1").wait(0.99).playRefusal("red", CARD)).toBeUndefined();
    expect(t.wait(0.01).playRefusal("red", CARD)).toBe("second-chance-too-late");
  });

  test("its window closes if the Shuffle replaces the territory", () => {
    const t = failed({ blue: ["shuffle"] })
      .play("blue", "shuffle")
      .keep("red", "t2");
    expect(t.playRefusal("red", CARD)).toBe("second-chance-not-neutral");
  });
});

describe("Shuffle", () => {
  const ready = (options) => table({ red: ["shuffle", "shuffle", "steal"], blue: ["shuffle"], ...options });
  const asked = (options) => ready(options).play("red", "shuffle");

  test("the rival keeps one, every other neutral is replaced by one never revealed, open to both", () => {
    const t = asked();
    expect(t.state.discards).toEqual([]);
    expect(t.refusal("red", { type: "keep", territory: "t2" })).toBe("no-shuffle");
    expect(t.keep("blue", "t2").neutral()).toEqual(["t2", "t6", "t7", "t8", "t9"]);
    expect([t.view().hidden, t.state.discards]).toEqual([3, ["shuffle"]]);
    for (const team of ["red", "blue"]) expect(t.actions(team)).toContainEqual({ type: "travel", territory: "t9" });
  });

  test("the substitutes are drawn at random", () => {
    const firstSubstitute = (seed) => asked({ seed, size: 60 }).keep("blue", "t1").territory("t6").name;
    expect(new Set([1, 2, 3, 4].map(firstSubstitute)).size).toBeGreaterThan(2);
  });

  test("owned territories do not change, and cannot be the one kept", () => {
    const t = ready().win("blue", "t1").play("red", "shuffle");
    expect(t.refusal("blue", { type: "keep", territory: "t1" })).toBe("not-neutral");
    expect(t.keep("blue", "t2").territory("t1").owner).toBe("blue");
  });

  test.each(["red", "blue"])("cannot be played while %s does a challenge on a neutral territory", (team) => {
    expect(ready().begin(team, "t1").playRefusal("red", "shuffle")).toBe("shuffle-during-challenge");
  });

  test("a steal's challenge does not bar it, and goes on", () => {
    const t = ready().win("blue", "t1").play("red", "steal", "t1").begin("red").play("red", "shuffle");
    expect(t.keep("blue", "t2").report("red", true).territory("t1").owner).toBe("red");
  });

  test("against a traveller: a replaced destination is picked again, and a kept one stands", () => {
    const t = ready().travel("red", "t1").travel("blue", "t2").play("red", "shuffle").keep("blue", "t2");
    expect([t.team("red").doing, t.team("blue").doing.territory]).toEqual([null, "t2"]);
    expect(t.refusal("red", { type: "travel", territory: "t1" })).toBe("unknown-territory");
  });

  test("with too few substitutes, only that many are replaced, at random", () => {
    const left = [1, 2, 3, 4, 5, 6].map((seed) => asked({ size: 7, seed }).keep("blue", "t1").neutral());
    for (const ids of left) expect(ids).toEqual(["t1", expect.any(String), expect.any(String), "t6", "t7"]);
    expect(new Set(left.map(String)).size).toBeGreaterThan(1);
  });

  test.each([
    ["a single neutral territory", { open: 1 }, 1],
    ["no substitutes", { size: 5 }, 5],
  ])("with %s it is discarded with no effect, and nobody is asked", (_, options, open) => {
    const t = asked(options);
    expect([t.view().shuffle, t.state.discards, t.state.territories.length]).toEqual([null, ["shuffle"], open]);
  });

  test("cannot be played with no neutral territory", () => {
    const t = ready({ size: 3 }).win("red", "t1").win("red", "t2").win("red", "t3");
    expect(t.playRefusal("red", "shuffle")).toBe("shuffle-no-neutral");
  });

  test("while the rival chooses, nobody begins a neutral challenge or plays a Shuffle; a steal may begin", () => {
    const t = ready().win("blue", "t1").play("red", "shuffle");
    for (const team of ["red", "blue"]) {
      expect(t.travel(team, "t2").refusal(team, { type: "begin" })).toBe("shuffle-pending");
      expect(t.playRefusal(team, "shuffle")).toBe("shuffle-pending");
    }
    expect(t.play("red", "steal", "t1").begin("red").team("red").doing.stage).toBe("challenge");
  });

  test("after 2 minutes the choice is made at random", () => {
    expect(asked().wait(1.99).view().shuffle).not.toBeNull();
    const ends = [1, 2, 3, 4, 5].map((seed) => asked({ seed }).wait(2));
    for (const t of ends) expect(t.log.at(-1)).toMatchObject({ actors: [], state: { shuffle: null } });
    expect(new Set(ends.map((t) => t.neutral()[0])).size).toBeGreaterThan(1);
  });

  test("replaced territories are never substitutes, and conquests reveal them once no other is left", () => {
    const t = asked({ size: 10 }).keep("blue", "t1");
    expect(t.win("red", "t1").neutral()).toEqual(["t6", "t7", "t8", "t9", "t10"]);
    expect(t.play("red", "shuffle").neutral()).toEqual(["t6", "t7", "t8", "t9", "t10"]);
    expect(t.win("red", "t6").neutral()).toEqual(["t2", "t7", "t8", "t9", "t10"]);
    expect(t.view()).toMatchObject({ hidden: 0, aside: 3 });
  });
});
