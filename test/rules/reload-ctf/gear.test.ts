import { describe, expect, test } from "vitest";
import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import { FULL_DECKS } from "../../../rules/reload-ctf/deck.ts";
import { without } from "../../../rules/reload-ctf/lists.ts";
import { build, close, faces, loot, S, shoot, table, trap, use } from "./table.ts";

const FIVES = [5, 5, 5, 5, 5];
const wearing = (card, red1 = {}, more = {}) => table({ red1: { equipped: [card], ...red1 }, ...more });
const holding = (card, red1 = {}, more = {}) => table({ red1: { backpack: [card], ...red1 }, ...more });

describe("worn and held cards", () => {
  const shotAt = (equipped, dice) =>
    wearing("pistol", {}, { blue1: { at: "0,0", line: FIVES, equipped } }).do(shoot("pistol"), dice).blue1;

  test.each([
    ["light-helmet", "head"],
    ["riot-vest", "torso"],
  ])("%s cancels one small injury a fight", (card, slot) => {
    expect([CARDS[card].slot, shotAt([card], [3, 1]).line.at(-1), shotAt([card], [S, 1]).injuries]).toEqual([
      slot,
      4,
      1,
    ]);
  });

  test.each([
    ["military-helmet", "head"],
    ["military-vest", "torso"],
  ])("%s cancels one skull injury a fight", (card, slot) => {
    expect([CARDS[card].slot, shotAt([card], [S, S]).injuries, shotAt([card], [3, 1]).line.at(-1)]).toEqual([
      slot,
      1,
      3,
    ]);
  });

  test("two pieces of armour each cancel one", () => {
    expect(shotAt(["light-helmet", "riot-vest"], [3, 1]).line).toEqual(FIVES);
    expect(shotAt(["military-helmet", "military-vest"], [S, S]).injuries).toBe(0);
  });

  test("tool-kit: Build dice show 1 more", () => {
    expect(
      faces(
        wearing("tool-kit")
          .do(build("hideout"))
          .do(build("trap", { sign: "rock" })).red1,
      ),
    ).toEqual([4, 3]);
  });

  test.each(["medkit", "healing-armour"])("%s: the Heal die is a skull", (card) => {
    const t = wearing(card, { injuries: 3 }).do({ type: "heal", target: "red1" });
    expect([faces(t.red1), t.red1.injuries, t.undoable]).toEqual([[S], 1, true]);
  });

  test("active-camouflage: stealth, except while carrying a flag", () => {
    const hidden = (carrier) =>
      wearing("sniper-rifle", {}, { carrier, blue1: { at: "1,0", equipped: ["active-camouflage"], fought: true } });
    expect([undefined, "blue1"].map((carrier) => hidden(carrier).why(shoot("sniper-rifle")))).toEqual([
      "target-in-stealth",
      null,
    ]);
  });

  test("arachnid-pack: a third hand, which must be empty before the pack comes off", () => {
    const t = wearing("arachnid-pack", { backpack: ["bow"] }, { carrier: "red1" }).do({ type: "equip", card: "bow" });
    expect(t.why({ type: "unequip", card: "arachnid-pack" })).toBe("hands-full");
  });

  test("exosuit: one more Run space, value 1", () => {
    expect(faces(wearing("exosuit").run("1,0", "0,0", "1,0", "0,0").red1)).toEqual([4, 3, 2, 1]);
  });

  test("tactical-helmet: +1 range, and ignores stealth", () => {
    const t = table({
      hexes: { "1,0": "jungle" },
      red1: { equipped: ["bow", "tactical-helmet"] },
      blue1: { at: "1,0" },
      blue2: { at: "2,0" },
    });
    expect(t.actions("shoot")).toEqual([shoot("bow")]);
  });
});

describe("special cards", () => {
  test("[B] one is used from the backpack for no die, and discarded", () => {
    const t = holding("painkiller", { injuries: 2 }).do(use("painkiller"));
    expect([t.red1.backpack, t.state.discards, t.red1.assigned]).toEqual([[], ["painkiller"], []]);
    expect(t.why(use("painkiller"))).toBe("not-in-backpack");
  });

  test("painkiller: heal 1, even beside a rival", () => {
    const t = holding("painkiller", { injuries: 2 }, { blue1: { at: "0,0" } }).do(use("painkiller"));
    expect(t.red1).toMatchObject({ injuries: 1, pool: 4 });
  });

  test("energy-drink: the next Run fills a space without a die, and adds nothing to the line", () => {
    const t = holding("energy-drink").do(use("energy-drink")).run("1,0");
    expect(t.red1).toMatchObject({ pool: 5, assigned: [], used: { run: 1 } });
    expect(t.run("2,0").end().red1.line).toEqual([3]);
  });

  test("energy-drink: works with an empty pool, pays half a mountain, and waits through a shot", () => {
    const spent = holding("energy-drink", { injuries: 3 }).run("1,0", "2,0");
    expect(spent.do(use("energy-drink")).run("1,0").red1.at).toBe("1,0");
    const t = holding(
      "energy-drink",
      { equipped: ["bow"] },
      { hexes: { "1,0": "mountain" }, blue1: { at: "0,0", line: FIVES } },
    );
    expect(faces(t.do(use("energy-drink")).do(shoot("bow"), [1, 1]).run("1,0").red1)).toEqual([2, 3]);
  });

  test("[H] energy-drink: no good after a close fight, or next turn", () => {
    const t = holding("energy-drink", {}, { blue1: { at: "0,0", line: FIVES } })
      .do(use("energy-drink"))
      .do(close(), FIVES);
    expect(t.why({ type: "run", to: "1,0" })).toBe("after-close");
    expect(faces(t.end().run("1,0").blue1)).toEqual([4]);
  });

  test("ap-ammo: the next shot is piercing, with +1 to its lowest die", () => {
    const t = holding(
      "ap-ammo",
      { equipped: ["pump-shotgun"] },
      { blue1: { at: "0,0", line: FIVES, equipped: ["military-vest"] } },
    );
    t.do(use("ap-ammo")).do(shoot("pump-shotgun"), [S, 1]);
    expect([t.event("fight").dice.attacker, t.blue1.injuries]).toEqual([[S, 2], 2]);
    expect(t.do(shoot("pump-shotgun"), [S, 1]).blue1.injuries).toBe(2);
  });

  test("explosive-trap: the next trap set deals 2 injuries", () => {
    const t = holding("explosive-trap", {}, { blue1: { at: "1,0" } }).do(use("explosive-trap"));
    t.do(build("trap", { sign: "rock" }))
      .run("0,1")
      .do(build("trap", { sign: "rock" }));
    expect(t.state.traps.map(({ injuries }) => injuries)).toEqual([2, 1]);
    expect(t.end().run("0,0").do({ type: "disarm", sign: "scissors" }).blue1.injuries).toBe(2);
  });

  test("tactical-explosive: destroys a rival trap or hideout here or adjacent, or a wall on this hex's edge", () => {
    const t = holding(
      "tactical-explosive",
      {},
      {
        traps: [trap("1,0"), trap("2,0"), trap("0,1", "red2")],
        hideouts: [{ at: "0,0", owner: "blue1" }],
        neutralWalls: [
          ["0,0", "-1,0"],
          ["-1,0", "-2,0"],
        ],
      },
    );
    expect(t.actions("use").map(({ piece, at }) => `${piece} ${at}`)).toEqual(["hideout 0,0", "trap 1,0", "wall -1,0"]);
    t.do(use("tactical-explosive", { at: "1,0", piece: "trap" }));
    expect(t.state.traps.map(({ at }) => at)).toEqual(["2,0", "0,1"]);
    expect(JSON.stringify(t.events)).not.toContain("rock");
  });

  test("grenade: each rival in an adjacent hex, walls or not, rerolls three line dice; one fight's fame for each", () => {
    const t = holding(
      "grenade",
      {},
      {
        neutralWalls: [["0,0", "1,0"]],
        red2: { at: "1,0", line: [4] },
        blue1: { at: "1,0", line: [4, 3, 2, 2] },
        blue2: { at: "1,0", injuries: 3, line: [4] },
      },
    ).do(use("grenade"), [S, 1, 5, S]);
    expect([t.blue1.line, t.blue1.injuries, t.blue2.at, t.red2.line]).toEqual([[5, 2, 1], 1, null, [4]]);
    expect(t.tokens("red")).toEqual(["injury", "reload", "spirit"]);
  });

  test("grenade: not into your own hex", () => {
    expect(holding("grenade", {}, { blue1: { at: "0,0", line: [4] } }).why(use("grenade", { at: "0,0" }))).toBe(
      "not-adjacent",
    );
  });

  test("stun-grenade: rerolls the top die only, and stuns", () => {
    const t = holding("stun-grenade", {}, { blue1: { at: "1,0", line: [4, 3] } }).do(use("stun-grenade"), [1]);
    expect(t.view().characters.blue1).toMatchObject({ line: [3, 1], blockedRuns: 1 });
  });

  test("personal-portal: teleports up to three hexes, into a trap too", () => {
    const t = holding("personal-portal", { at: "-1,0" }, { traps: [trap("2,0")] });
    expect(t.why(use("personal-portal", { at: "2,1" }))).toBe("out-of-range");
    t.do(use("personal-portal", { at: "2,0" }));
    expect([t.red1.at, t.red1.pool, t.state.phase]).toEqual(["2,0", 5, "sign"]);
  });
});

describe("decks", () => {
  const crate = { hexes: { "0,0": { crate: 3 } } };

  test("hold 32, 20 and 15 cards", () => {
    expect(Object.values(FULL_DECKS).map((deck) => deck.length)).toEqual([32, 20, 15]);
  });

  test("an empty deck takes its discards back", () => {
    const t = table({ ...crate, discards: ["bow", ...without(FULL_DECKS[3], "exosuit")] }).do(loot("crate"));
    expect([t.red1.offer.cards, t.state.discards]).toEqual([["exosuit", "ex-sniper"], ["bow"]]);
  });

  test("a draw gives what there is", () => {
    const t = table({ ...crate, blue1: { backpack: without(FULL_DECKS[3], "exosuit") } }).do(loot("crate"));
    expect([t.red1.backpack, t.state.phase]).toEqual([["exosuit"], "turn"]);
    const bare = table({ hexes: { "0,0": "village" }, blue1: { backpack: FULL_DECKS[1] } });
    expect(bare.why({ type: "activate" })).toBe("no-cards-left");
  });
});
