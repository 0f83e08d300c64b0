import { describe, expect, test } from "vitest";
import { table } from "./table.ts";

/** Red owns t1 and blue t2. */
function divided(options = {}) {
  const t = table({ red: ["shield", "shield"], blue: ["steal", "steal"], ...options });
  for (const [territory, owner] of [
    ["t1", "red"],
    ["t2", "blue"],
  ])
    t.command({ type: "correct", territory, owner });
  return t;
}
const robbed = (options) => divided(options).play("blue", "steal", "t1");

describe("Shield", () => {
  test("locks a territory of one's own at once, and is discarded", () => {
    const t = divided().play("red", "shield", "t1");
    expect(t.territory("t1")).toMatchObject({ owner: "red", locked: true });
    expect([t.team("red").hand, t.state.discards]).toEqual([["shield"], ["shield"]]);
  });

  test.each([
    ["a neutral territory", "t3", "shield-on-neutral"],
    ["a rival territory", "t2", "shield-on-rival"],
    ["no territory", undefined, "territory-required"],
    ["a made-up territory", "__proto__", "unknown-territory"],
  ])("cannot be played on %s", (_, territory, code) => {
    expect(divided().playRefusal("red", "shield", territory)).toBe(code);
  });

  test("cannot be played on a locked territory, and the hand says why", () => {
    const t = divided().play("red", "shield", "t1");
    expect(t.playRefusal("red", "shield", "t1")).toBe("shield-on-locked");
    expect(t.team("red").obstacles).toEqual({ shield: "shield-no-target" });
  });

  test("must be in the hand", () => {
    expect(divided().playRefusal("blue", "shield", "t2")).toBe("card-not-held");
  });

  test("can be played whatever the team is doing", () => {
    const t = divided().begin("red", "t3").play("red", "shield", "t1");
    expect(t.team("red").doing).toMatchObject({ territory: "t3", stage: "challenge" });
  });

  test.each(["travel", "challenge"])(
    "against a steal in progress (%s): it fails, and the Steal is discarded",
    (stage) => {
      const t = robbed();
      if (stage === "challenge") t.begin("blue");
      t.play("red", "shield", "t1");
      expect(t.territory("t1")).toMatchObject({ owner: "red", locked: true });
      expect([t.team("blue").doing, t.state.discards]).toEqual([null, ["shield", "steal"]]);
      expect(t.refusal("blue", { type: "report", success: true })).toBe("no-challenge");
    },
  );

  test("elsewhere leaves a steal running", () => {
    expect(robbed().win("red", "t3").play("red", "shield", "t3").team("blue").doing.steal).toBe(true);
  });

  test("cannot answer a claim that is waiting for its verdict", () => {
    const t = robbed({ judge: "referee" }).win("blue");
    expect(t.playRefusal("red", "shield", "t1")).toBe("shield-after-claim");
    expect(t.verdict("referee", "c1", false).playRefusal("red", "shield", "t1")).toBeUndefined();
  });

  test("comes too late after the steal has succeeded", () => {
    expect(robbed().win("blue").playRefusal("red", "shield", "t1")).toBe("shield-on-rival");
  });
});

describe("Steal", () => {
  test("leaves the hand when played, and is discarded only after the attempt", () => {
    const t = robbed();
    expect(t.team("blue")).toMatchObject({ hand: ["steal"], doing: { territory: "t1", stage: "travel", steal: true } });
    expect(t.state.discards).toEqual([]);
    expect(t.win("blue").state.discards).toEqual(["steal"]);
  });

  test("takes the journey and then the original challenge", () => {
    const t = robbed({ each: { answers: ["Tejo"] } });
    expect(t.refusal("blue", { type: "answer", text: "Tejo" })).toBe("no-challenge");
    expect(t.begin("blue").act("blue", { type: "answer", text: "Tejo" }).territory("t1").owner).toBe("blue");
  });

  test("success takes the territory and locks it", () => {
    const t = robbed().win("blue");
    expect(t.territory("t1")).toMatchObject({ owner: "blue", locked: true });
    expect([t.team("red").score, t.team("blue").score]).toEqual([0, 2]);
  });

  test("draws no card and reveals nothing", () => {
    const t = robbed({ deck: { shuffle: 9 }, startingCards: 0 });
    const before = [t.team("blue").hand, t.neutral(), t.view().hidden];
    t.win("blue");
    expect([t.team("blue").hand, t.neutral(), t.view().hidden]).toEqual(before);
  });

  test("failure leaves it with its owner, unlocked and open to another Steal", () => {
    const t = robbed().lose("blue");
    expect(t.territory("t1")).toMatchObject({ owner: "red", locked: false });
    expect(t.state.discards).toEqual(["steal"]);
    expect(t.playRefusal("blue", "steal", "t1")).toBeUndefined();
  });

  test("cannot be played on a neutral, own or locked territory", () => {
    const t = divided().play("red", "shield", "t1");
    expect(["t3", "t2", "t1"].map((id) => t.playRefusal("blue", "steal", id))).toEqual([
      "steal-on-neutral",
      "steal-on-own",
      "steal-on-locked",
    ]);
  });

  test("cannot be played during a challenge or another steal", () => {
    expect(divided().begin("blue", "t3").playRefusal("blue", "steal", "t1")).toBe("steal-during-challenge");
    expect(divided({ judge: "rival" }).win("blue", "t3").playRefusal("blue", "steal", "t1")).toBe(
      "steal-during-challenge",
    );
    expect(robbed().playRefusal("blue", "steal", "t1")).toBe("steal-during-steal");
  });

  test("replaces the destination", () => {
    expect(divided().travel("blue", "t3").play("blue", "steal", "t1").team("blue").doing.territory).toBe("t1");
  });

  test("turning back is a failure, and is never done by a stray tap on another territory", () => {
    const t = robbed();
    expect(t.refusal("blue", { type: "travel", territory: "t3" })).toBe("steal-under-way");
    expect(t.act("blue", { type: "cancel" }).log.at(-1).events).toMatchObject([{ type: "failed", steal: true }]);
    expect(t.state.discards).toEqual(["steal"]);
  });

  test("a territory has at most one thief, but the teams may steal different ones at once", () => {
    const t = robbed({ red: ["steal"] });
    expect(t.playRefusal("red", "steal", "t1")).toBe("steal-on-own");
    t.play("red", "steal", "t2").win("red").win("blue");
    expect([t.territory("t1").owner, t.territory("t2").owner]).toEqual(["blue", "red"]);
  });
});
