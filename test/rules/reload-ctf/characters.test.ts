import { expect, test } from "vitest";
import { BLUE_HQ, faces, loot, S, shoot, table, use } from "./table.ts";

const FIVES = [5, 5, 5, 5, 5];

test("Korat draws one more card from a crate, and not from a village", () => {
  const start = () => table({ red1: { id: "korat" }, hexes: { "0,0": { terrain: "village", crate: 2 } } });
  expect(start().do(loot("crate")).event("draw").count).toBe(3);
  expect(start().do(loot("crate")).red1.offer.keep).toBe(1);
  expect(start().do({ type: "activate" }).event("draw").count).toBe(3);
});

test("Duke adds 1 to his lowest shooting die, after cards and never past 5", () => {
  const start = () =>
    table({ red1: { id: "duke", equipped: ["bow"], backpack: ["ap-ammo"] }, blue1: { at: "0,0", line: FIVES } });
  const fired = (t, dice) => t.do(shoot("bow"), dice).event("fight").dice.attacker;
  expect(fired(start(), [4, 1])).toEqual([4, 2]);
  expect(fired(start(), [5, S])).toEqual([5, S]);
  expect(fired(start().do(use("ap-ammo")), [3, 3])).toEqual([4, 4]);
});

test("Dax moves his lowest line die to the pool at his End, on top of a hideout", () => {
  const ending = (hideouts) =>
    table({ red1: { id: "dax" }, hideouts })
      .run("1,0", "0,0", "1,0")
      .end().red1;
  expect(ending([])).toMatchObject({ line: [4, 3], pool: 3 });
  expect(ending([{ at: "1,0", owner: "red1" }])).toMatchObject({ line: [4], pool: 4 });
});

test("Blitz has Run spaces 4, 4, 2, 2", () => {
  expect(faces(table({ red1: { id: "blitz" } }).run("1,0", "0,0", "1,0", "0,0").red1)).toEqual([4, 4, 2, 2]);
});

test("Echo has stealth, lost from her first fight until her next turn starts", () => {
  const t = table({ red1: { id: "echo", equipped: ["bow"] }, blue1: { at: "0,0", line: FIVES } });
  const hidden = () => t.view().characters.red1.stealth;
  expect(hidden()).toBe(true);
  t.do(shoot("bow"), [1, 1]).end(3);
  expect(hidden()).toBe(false);
  t.end();
  expect(hidden()).toBe(true);
});

test("Echo has none while she carries a flag", () => {
  const aiming = (carrier) =>
    table({ carrier, red1: { equipped: ["sniper-rifle"] }, blue1: { id: "echo", at: "1,0" } });
  expect([undefined, "blue1"].map((carrier) => aiming(carrier).why(shoot("sniper-rifle")))).toEqual([
    "target-in-stealth",
    null,
  ]);
});

test("Diana has +1 range", () => {
  const t = table({ red1: { id: "diana", equipped: ["bow"] }, blue1: { at: "1,0" }, blue2: { at: "2,0" } });
  expect(t.actions("shoot")).toEqual([shoot("bow")]);
});

test("Kaiser heals 1 at his End", () => {
  const t = table({ red1: { id: "kaiser", injuries: 2 } })
    .run("1,0")
    .end();
  expect(t.red1).toMatchObject({ injuries: 1, line: [4], pool: 3 });
});

test("Cody & Buzz Loot a crate or beacon from an adjacent hex once a turn, and never a flag", () => {
  const t = table({
    red1: { id: "cody-and-buzz", at: "2,0" },
    hexes: { "1,0": { crate: 2, beacons: 1 }, "2,0": { beacons: 1 } },
  });
  expect(t.why(loot("flag", { from: BLUE_HQ }))).toBe("out-of-reach");
  expect(t.do(loot("beacon")).state.beacons).toEqual(["1,0"]);
  expect(t.do(loot("beacon")).state.beacons).toEqual([]);
  expect(t.why(loot("crate", { from: "1,0" }))).toBe("once-a-turn");
  expect(table({ hexes: { "1,0": { crate: 2 } } }).why(loot("crate", { from: "1,0" }))).toBe("out-of-reach");
});
