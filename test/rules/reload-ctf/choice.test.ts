import { safeParse } from "valibot";
import { describe, expect, test } from "vitest";
import { reloadCtf as game } from "../../../rules/reload-ctf/index.ts";
import { PLAIN_DWELL, playbackOf } from "../../../rules/reload-ctf/pace.ts";
import { BLUE_HQ, RED_HQ, table, trap } from "./table.ts";

const ROUTE = { type: "run", via: ["1,0", "2,0"], to: "2,1" };

describe("a run with hexes on the way", () => {
  test("ends as its steps would, with an event for each, and can be undone", () => {
    const t = table().do(ROUTE);
    expect(t.state).toEqual(table().run("1,0", "2,0", "2,1").state);
    expect(t.events.map(({ from, to }) => `${from} ${to}`)).toEqual(["0,0 1,0", "1,0 2,0", "2,0 2,1"]);
    expect(t.undoable).toBe(true);
  });

  test("is allowed the time to be shown hex by hex", () => {
    expect(playbackOf(table().do(ROUTE).events)).toBe(3 * PLAIN_DWELL);
  });

  test("stops at a rival trap", () => {
    const t = table({ traps: [trap("1,0")] }).do(ROUTE);
    expect([t.red1.at, t.red1.pool, t.state.phase]).toEqual(["1,0", 4, "sign"]);
  });

  test("stops where it sends a flag home", () => {
    const t = table({ flags: { red: { at: "2,0" }, blue: { at: BLUE_HQ } } }).do(ROUTE);
    expect([t.red1.at, t.state.flags.red.at]).toEqual(["2,0", RED_HQ]);
  });

  test("is refused whole, for the reason of its first illegal step", () => {
    const t = table();
    expect(t.why({ type: "run", via: ["1,0"], to: "-1,0" })).toBe("not-adjacent");
    expect(t.why({ type: "run", via: ["1,0", "2,0", "2,1"], to: "1,1" })).toBe("no-space");
    expect(t.state).toEqual(table().state);
  });

  test("is a single step when there are none, and is not read when there are too many", () => {
    expect(table().do({ type: "run", via: [], to: "1,0" }).state).toEqual(table().run("1,0").state);
    const { issues } = safeParse(game.action, { ...ROUTE, via: Array(9).fill("1,0") });
    expect(issues[0].message).toBe("That is too many hexes for one run.");
  });
});

describe("equipping in place of other cards", () => {
  const armed = () => table({ red1: { equipped: ["bow"], backpack: ["machete"] } });

  test("stows them first", () => {
    const t = armed().do({ type: "equip", card: "machete", replacing: ["bow"] });
    expect([t.red1.equipped, t.red1.backpack]).toEqual([["machete"], ["bow"]]);
    expect(t.events.map(({ type }) => type)).toEqual(["unequip", "equip"]);
  });

  test("stows nothing if the card cannot be equipped", () => {
    const t = armed();
    expect(t.why({ type: "equip", card: "plasma-gun", replacing: ["bow"] })).toBe("not-in-backpack");
    expect(t.red1.equipped).toEqual(["bow"]);
  });
});
