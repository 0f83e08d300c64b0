import { describe, expect, test } from "vitest";
import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import { distance } from "../../../rules/reload-ctf/hex.ts";
import { close, faces, S, shoot, table } from "./table.ts";

const WALL_OF_FIVES = [5, 5, 5, 5, 5];
const armed = (card, at = "0,0", more = {}) =>
  table({ red1: { equipped: [card] }, blue1: { at, line: WALL_OF_FIVES }, ...more });

// biome-ignore format: one card a row
const RANGED = [
  // Card, copies, stars, hands, range, dice, spaces, bonus injuries, bonus small injuries, Run spaces.
  ["bow", 2, 1, 2, 0, 2, [2], 0, 1, 3],
  ["assault-rifle", 1, 2, 2, 1, 2, [3, 2, 2], 0, 1, 3],
  ["combat-shotgun", 2, 2, 2, 1, 3, [2], 1, 0, 3],
  ["crossbow", 1, 2, 2, 0, 3, [3], 1, 0, 3],
  ["hand-cannon", 1, 2, 1, 0, 2, [3, 3], 0, 2, 3],
  ["machine-gun", 1, 2, 2, 1, 2, [3, 2, 1], 0, 1, 3],
  ["precision-rifle", 2, 2, 2, 1, 2, [2, 1], 1, 0, 3],
  ["pump-shotgun", 1, 2, 2, 0, 2, [2, 2], 1, 0, 3],
  ["rocket-launcher", 1, 2, 2, 2, 4, [1], 0, 2, 2],
  ["pistol", 1, 2, 1, 0, 2, [3, 2], 0, 2, 3],
  ["sniper-rifle", 1, 2, 2, 2, 2, [1], 2, 0, 3],
  ["submachine-gun", 1, 2, 1, 0, 2, [3, 2, 1], 0, 1, 3],
  ["ex-sniper", 1, 3, 2, 2, 3, [2], 2, 0, 3],
  ["neutralizer", 1, 3, 2, 2, 3, [3], 1, 0, 3],
  ["translocator", 1, 3, 1, 0, 3, [3, 2], 0, 0, 3],
  ["plasma-gun", 1, 3, 1, 1, 3, [3, 2], 1, 0, 3],
  ["quad-launcher", 1, 3, 2, 1, 4, [2], 1, 0, 2],
  ["v-cannon", 1, 3, 2, 1, 2, [3, 2, 2], 0, 2, 2],
];

describe("ranged weapons", () => {
  test.each(RANGED)("%s", (card, copies, stars, hands, range, dice, spaces, injuries, small, runs) => {
    expect(CARDS[card]).toMatchObject({ copies, stars, hands });
    expect(armed(card, `0,${range + 1}`).why(shoot(card))).toBe("out-of-range");

    const misses = Array(dice).fill(4);
    const emptied = armed(card, `0,${range}`);
    for (const _ of spaces) emptied.do(shoot(card), misses);
    expect([faces(emptied.red1), emptied.why(shoot(card))]).toEqual([spaces, "no-space"]);
    expect(emptied.event("fight").rolls.attacker).toEqual(misses);

    const { blue1 } = armed(card).do(shoot(card), [spaces[0], ...misses.slice(1)]);
    expect([blue1.injuries, blue1.line.at(-1)]).toEqual([injuries, 5 - small]);

    const runner = armed(card).run(...["1,0", "2,0", "1,0"].slice(0, runs));
    expect(runner.why({ type: "run", to: "1,1" })).toBe("no-space");
  });

  test("the Neutralizer's stun blocks the last Run space, on the victim's next turn only", () => {
    const t = armed("neutralizer").do(shoot("neutralizer"), [3, 1, 1]).end().run("1,0", "2,0");
    expect(t.why({ type: "run", to: "1,0" })).toBe("no-space");
    expect(faces(t.end(4).run("1,0", "0,0", "1,0").blue1)).toEqual([4, 3, 2]);
  });

  test("[H] a stun and a heavy weapon block a space each", () => {
    expect(
      table({ red1: { stunned: true, equipped: ["v-cannon"] } })
        .run("1,0")
        .actions("run"),
    ).toEqual([]);
  });

  test("the Translocator sends its target two hexes away, once a fight, flag and all", () => {
    const t = armed("translocator", "0,0", { carrier: "blue1" }).do(shoot("translocator"), [3, 3, 3]);
    expect(t.events.filter(({ type }) => type === "teleport")).toHaveLength(1);
    expect([distance("0,0", t.blue1.at), t.state.flags.red]).toEqual([2, { carrier: "blue1" }]);
  });
});

describe("melee weapons", () => {
  const swung = (equipped, rolled) =>
    table({ red1: { equipped }, blue1: { at: "0,0", line: WALL_OF_FIVES } })
      .do(close(), rolled)
      .event("fight");

  test.each([
    ["baton", 1, [2, 1, 4, 5, S], [2, 3, 4, 5, S]],
    ["sickle", 1, [1, 3, 2, 5, S], [1, 3, 4, 5, S]],
    ["hand-axe", 2, [3, 2, 1, 5, S], [3, 2, 4, 5, S]],
    ["tomahawk", 2, [3, 2, 4, 5, S], [3, 4, 4, 5, S]],
    ["machete", 2, [1, 3, 4, 5, S], [1, S, 4, 5, S]],
    ["survival-knife", 2, [1, 3, 4, 2, S], [1, 3, S, 2, S]],
    ["force-rod", 3, [1, 3, 2, 5, S], [1, 3, 5, 5, S]],
    ["sonic-cleaver", 3, [2, 2, 3, 3, 1], [S, 2, S, 3, 1]],
    ["chainsaw", 3, [3, 1, 2, 5, S], [3, 4, 4, 5, S]],
  ])("%s", (card, stars, rolled, modified) => {
    const { rolls, dice } = swung([card], rolled);
    expect([CARDS[card].stars, rolls.attacker, dice.attacker]).toEqual([stars, rolled, modified]);
  });

  test("one does nothing when no die qualifies", () => {
    expect(swung(["baton"], [3, 4, 5, S, S]).dice.attacker).toEqual([3, 4, 5, S, S]);
  });

  test("[H] two apply in the order equipped", () => {
    expect(swung(["baton", "sickle"], [1, 5, 5, 5, 5]).dice.attacker[0]).toBe(4);
    expect(swung(["sickle", "baton"], [1, 5, 5, 5, 5]).dice.attacker[0]).toBe(3);
  });

  test("[H] one works in defence too, on rolled dice only, and never in a ranged fight", () => {
    const guard = () =>
      table({ red1: { equipped: ["bow"] }, blue1: { at: "0,0", line: [1, 1, 1, 1], equipped: ["baton"] } });
    expect(guard().do(close(), [1, 1, 1, 1, 1, 2]).blue1.line).toEqual([3, 1, 1, 1, 1]);
    expect(guard().do(shoot("bow"), [1, 1, 2]).blue1.line).toEqual([2, 1, 1, 1, 1]);
  });

  test.each([
    ["sonic-cleaver", 1],
    ["chainsaw", 1],
    ["baton", 0],
  ])("piercing ignores armour: %s deals %i through a Military Vest", (card, injuries) => {
    const t = table({
      red1: { equipped: [card] },
      blue1: { at: "0,0", line: WALL_OF_FIVES, equipped: ["military-vest"] },
    });
    expect(t.do(close(), [5, 5, 5, 5, S]).blue1.injuries).toBe(injuries);
  });
});
