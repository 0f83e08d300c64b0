import { describe, expect, test } from "vitest";
import { BLUE_HQ, begun, build, close, faces, loot, RED_HQ, S, shoot, table } from "./table.ts";

const equip = (card) => ({ type: "equip", card });
const unequip = (card) => ({ type: "unequip", card });

describe("the Start", () => {
  test("[B] every uninjured die returns to the pool", () => {
    const t = table({ blue1: { at: "1,0", injuries: 1, line: [4, 3] } }).end();
    expect(t.blue1).toMatchObject({ pool: 4, line: [], injuries: 1 });
  });

  test("[P] a character respawns on its HQ, whoever stands there, or on an empty adjacent hex", () => {
    const t = table({ red1: { at: BLUE_HQ }, blue2: { at: "2,0" }, red2: { at: "3,-1" } }).end();
    expect(t.actions().map(({ at }) => at)).toEqual([BLUE_HQ, "2,1"]);
    expect(t.why({ type: "respawn", at: "2,0" })).toBe("hex-occupied");
    expect(t.why({ type: "respawn", at: "1,0" })).toBe("too-far-from-hq");
    expect(t.why({ type: "end-turn" })).toBe("respawn-first");
    expect(t.do({ type: "respawn", at: "2,1" }).blue1).toMatchObject({ at: "2,1", pool: 5 });
  });

  test("only the active seat acts", () => {
    const t = begun();
    expect(t.actions(null, "red2")).toEqual([]);
    expect(t.why({ type: "end-turn" }, "blue1")).toBe("not-your-turn");
    expect(t.why({ type: "end-turn" }, "__proto__")).toBe("not-your-turn");
  });
});

describe("equipment", () => {
  test("[B] one head, one torso, two hands", () => {
    const backpack = ["light-helmet", "military-helmet", "riot-vest", "exosuit", "baton", "bow", "sickle", "grenade"];
    const t = table({ red1: { backpack } }).do(equip("light-helmet")).do(equip("riot-vest")).do(equip("baton"));
    expect(t.why(equip("military-helmet"))).toBe("slot-taken");
    expect(t.why(equip("exosuit"))).toBe("slot-taken");
    expect(t.why(equip("bow"))).toBe("hands-full");
    expect(t.why(equip("grenade"))).toBe("not-equipment");
    expect(t.actions("equip")).toEqual([equip("sickle")]);
  });

  test("[P] the flag never goes in the backpack", () => {
    const t = table({ carrier: "red1", red1: { backpack: ["bow"] } });
    expect(t.actions("unequip")).toEqual([]);
    expect(t.why(equip("bow"))).toBe("hands-full");
  });

  test("[H] adjusting closes with the first die", () => {
    const t = table({ red1: { equipped: ["sickle"], backpack: ["baton"] } }).run("1,0");
    expect(t.why(equip("baton"))).toBe("not-adjusting");
    expect(t.why(unequip("sickle"))).toBe("not-adjusting");
  });

  test("[H] each card moves once per adjustment, and a second copy is another card", () => {
    const t = table({ red1: { equipped: ["bow"], backpack: ["baton", "baton"] } });
    t.do(unequip("bow"));
    expect(t.why(equip("bow"))).toBe("already-moved");
    t.do(equip("baton"));
    expect(t.why(unequip("baton"))).toBe("already-moved");
    expect(t.do(equip("baton")).red1.equipped).toEqual(["baton", "baton"]);
  });

  test("[P] a card with a die assigned to it is never unequipped, [H] wherever the die goes", () => {
    const t = table({ carrier: "red1", red1: { equipped: ["pistol"] }, blue1: { at: "0,0", line: [5, 5, 5, 5, 5] } });
    t.do(shoot("pistol"), [1, 1]).do(close(), [5, 5, 5, 5]).do({ type: "drop-flag" });
    expect(t.red1.assigned).toEqual([]);
    expect(t.why(unequip("pistol"))).toBe("card-has-die");
  });
});

describe("action spaces", () => {
  test("[B] Run takes 4, 3, 2, and no free space means no action", () => {
    const t = table().run("1,0", "0,0", "1,0");
    expect(t.view().characters.red1).toMatchObject({ pool: 2, used: { run: 3 } });
    expect(t.red1.assigned).toEqual([4, 3, 2].map((face) => ({ space: "run", face })));
    expect(t.why({ type: "run", to: "0,0" })).toBe("no-space");
  });

  test("[B] no die, no action", () => {
    const t = table({ red1: { injuries: 3 } }).run("1,0", "0,0");
    expect(t.why({ type: "run", to: "1,0" })).toBe("no-dice");
    expect(t.actions()).toEqual([{ type: "end-turn" }]);
  });

  test("[B] Loot takes 2, 2, 1", () => {
    const t = table({ hexes: { "0,0": { beacons: 4 } } })
      .do(loot("beacon"))
      .do(loot("beacon"))
      .do(loot("beacon"));
    expect([faces(t.red1), t.red1.beacons, t.why(loot("beacon"))]).toEqual([[2, 2, 1], 3, "no-space"]);
  });

  test("[B] a crate gives two cards of its stars, to keep one, and it waits in the backpack", () => {
    const t = table({ hexes: { "0,0": { crate: 2 } } }).do(loot("crate"));
    expect(t.red1.offer).toEqual({ cards: ["assault-rifle", "combat-shotgun"], keep: 1 });
    expect(t.why({ type: "end-turn" })).toBe("keep-first");
    t.do({ type: "keep", cards: ["combat-shotgun"] });
    expect(t.state).toMatchObject({ crates: [], discards: ["assault-rifle"] });
    expect(t.why(equip("combat-shotgun"))).toBe("not-adjusting");
  });

  test("[B] a village gives three 1-star cards, to keep two; Activate takes 3, 1", () => {
    const t = table({ hexes: { "0,0": "village" } }).do({ type: "activate" });
    expect(t.actions().map(({ cards }) => cards.join())).toEqual(["bow,bow", "bow,baton"]);
    t.do({ type: "keep", cards: ["baton", "bow"] }).do({ type: "activate" });
    expect([faces(t.red1), t.red1.backpack]).toEqual([
      [3, 1],
      ["baton", "bow"],
    ]);
  });

  test("[B] a tower scores every beacon carried", () => {
    const t = table({ hexes: { "0,0": { terrain: "tower", beacons: 2 } } });
    expect(t.why({ type: "activate" })).toBe("no-beacons");
    t.do(loot("beacon")).do(loot("beacon")).do({ type: "activate" });
    expect([t.tokens("red"), t.state.fame.red.total, t.red1.beacons]).toEqual([["beacon", "beacon"], 8, 0]);
  });

  test("[B] Heal mends 1 of your injuries, one more on a skull, and the dice can be used at once", () => {
    const heal = { type: "heal", target: "red1" };
    const t = table({ red1: { injuries: 3 } }).do(heal, [2]);
    expect(t.red1).toMatchObject({ injuries: 2, pool: 2, assigned: [{ space: "heal", face: 2 }] });
    expect(t.why(heal)).toBe("no-space");
    expect(t.run("1,0", "0,0").tokens("red")).toEqual([]);
    expect(table({ red1: { injuries: 3 } }).do(heal, [S]).red1.injuries).toBe(1);
  });

  test("[B] Heal mends 2 of a teammate's in your hex, and scores Team Spirit", () => {
    const heal = { type: "heal", target: "red2" };
    const t = table({ red2: { at: "0,0", injuries: 3 } }).do(heal, [5]);
    expect([t.red2.injuries, t.red2.pool, t.tokens("red")]).toEqual([1, 4, ["spirit"]]);
    expect(table({ red2: { at: "1,0", injuries: 3 } }).why(heal)).toBe("teammate-not-here");
  });

  test("[B] Build and Heal are barred while a rival is in your hex", () => {
    const t = table({ red1: { injuries: 1 }, blue2: { at: "0,0" } });
    expect([t.why(build("hideout")), t.why({ type: "heal", target: "red1" })]).toEqual(["rival-here", "rival-here"]);
  });

  test("[B] there is no friendly fire", () => {
    const t = table({ red1: { equipped: ["bow"] }, red2: { at: "0,0" } });
    expect([t.why(close("red2")), t.why(shoot("bow", "red2"))]).toEqual(["not-a-rival", "not-a-rival"]);
  });

  test("[H] an action that would do nothing is not offered, and nothing is built on an HQ", () => {
    const t = table({ red1: { at: RED_HQ, backpack: ["painkiller", "grenade", "ap-ammo", "tactical-explosive"] } });
    expect(new Set(t.actions().map(({ type }) => type))).toEqual(new Set(["run", "end-turn"]));
    expect(t.why(build("hideout"))).toBe("no-building-on-hq");
  });

  test("[B] once a turn, a teammate in your hex is given a backpack card or a beacon", () => {
    const start = () => table({ hexes: { "0,0": { beacons: 1 } }, red1: { backpack: ["bow"] }, red2: { at: "0,0" } });
    const t = start().do(loot("beacon")).do({ type: "give", card: "bow" });
    expect([t.red1.backpack, t.red2.backpack]).toEqual([[], ["bow"]]);
    expect(t.why({ type: "give", beacon: true })).toBe("once-a-turn");
    expect(start().do(loot("beacon")).do({ type: "give", beacon: true }).red2.beacons).toBe(1);
    expect(start().run("1,0").why({ type: "give" })).toBe("teammate-not-here");
  });
});

describe("the End", () => {
  test("[B] assigned numbers form the line; unused dice and skulls form the pool", () => {
    const t = table({ red1: { injuries: 1 } }).do({ type: "heal", target: "red1" }, [S]);
    t.do(build("hideout")).run("1,0").end();
    expect(t.red1).toMatchObject({ line: [4, 3], pool: 3, assigned: [] });
  });

  test.each([
    ["its own", "-2,0", RED_HQ],
    ["the rival", "2,0", BLUE_HQ],
  ])("[P] ending on %s HQ moves the lowest line die to the pool", (_, beside, hq) => {
    const t = table({ red1: { at: hq } })
      .run(beside, hq)
      .end();
    expect(t.red1).toMatchObject({ line: [4], pool: 4 });
  });

  test("[B] so does a hideout of your team, and not a rival's", () => {
    const hiding = (owner) =>
      table({ hideouts: [{ at: "2,0", owner }] })
        .run("1,0", "2,0")
        .end().red1.line;
    expect([hiding("red2"), hiding("blue1")]).toEqual([[4], [4, 3]]);
  });
});
