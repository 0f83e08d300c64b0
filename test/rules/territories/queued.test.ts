import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { table } from "./table.ts";

const TURN_BACK = { type: "cancel", free: true };

describe("an action that waited for a signal", () => {
  test("a free turning back is free", () => {
    const t = table().travel("red", "t1").act("red", TURN_BACK);
    expect([t.team("red").doing, t.territory("t1").bars]).toEqual([null, {}]);
  });

  test("a free turning back is refused, and is no failure, once the arrival or a Steal has gone first", () => {
    expect(table().begin("red", "t1").refusal("red", TURN_BACK)).toBe("challenge-under-way");
    const thief = table({ red: ["steal"] })
      .win("blue", "t1")
      .play("red", "steal", "t1");
    expect(thief.refusal("red", TURN_BACK)).toBe("steal-under-way");
  });

  test("a bare cancel still gives the challenge up", () => {
    const t = table().begin("red", "t1").act("red", { type: "cancel" });
    expect(t.log.at(-1).events).toMatchObject([{ type: "failed", cause: "gave-up" }]);
  });

  test.each([{ type: "cancel" }, { type: "begin" }, { type: "report", success: true }, { type: "answer", text: "a" }])(
    "%j that names one territory does nothing at another",
    (action) => {
      const t = table({ each: action.type === "answer" ? { answers: ["a"] } : {} }).travel("red", "t2");
      if (action.type !== "begin") t.begin("red");
      expect(t.refusal("red", { ...action, territory: "t1" })).toBe("other-territory");
      expect(t.refusal("red", { ...action, territory: "t2" })).toBeUndefined();
    },
  );

  test.each([
    ["not-neutral", (t) => t.win("blue", "t1")],
    ["barred", (t) => t.wait(15)],
    ["unknown-territory", (t) => t.command({ type: "withdraw", territory: "t1" })],
    ["match-ending", (t) => t.win("blue", "t2").command({ type: "end" })],
    ["match-over", (t) => t.command({ type: "end" })],
  ])("a claim that has lapsed is refused with the reason: %s", (code, meanwhile) => {
    const t = table({ judge: code === "match-ending" ? "referee" : "honour" }).begin("red", "t1");
    expect(meanwhile(t).refusal("red", { type: "report", territory: "t1", success: true })).toBe(code);
  });

  test.each([
    [{}, { type: "report", success: true, photo: 1 }],
    [{ answers: ["Tejo"] }, { type: "answer", text: "Tejo" }],
  ])("a claim that arrives in a pause is told so, its photo is taken, and it counts afterwards (%#)", (each, claim) => {
    const t = table({ photos: true, each }).begin("red", "t1").command({ type: "pause" }).wait(60);
    expect([t.refusal("red", claim), game.photos.mayAdd(t.setup, t.state, "red")]).toEqual(["paused", true]);
    expect(t.command({ type: "resume" }).act("red", claim).territory("t1").owner).toBe("red");
  });
});
