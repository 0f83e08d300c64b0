import { describe, expect, test } from "vitest";
import { BOT_LEVELS } from "../../../rules/game.ts";
import { reloadCtf } from "../../../rules/reload-ctf/index.ts";
import { MAP_IDS } from "../../../rules/reload-ctf/maps.ts";
import { CONTESTANTS, playMatch, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import { duel, RUNGS } from "../../../scripts/reload-ctf/ladder.ts";
import { BLUE_HQ, island, RED_HQ, table } from "./table.ts";

const hq = (at, team) => ({ at, terrain: "hq", team });
const line = (terrain, more = {}) => [hq("0,0", "red"), { at: "1,0", terrain, ...more }, hq("2,0", "blue")];

/** Plays out the active seat's turn, and gives the types of its events. */
function turnOf(t, level) {
  const seat = t.state.active;
  const events = [];
  while (t.state.active === seat) {
    const sight = { seat, level, view: t.view(seat), actions: t.actions() };
    events.push(...t.do(reloadCtf.bot.choose(sight, { now: 0, random: (bound) => bound - 1 })).events);
  }
  return events.map(({ type }) => type);
}

describe.each(BOT_LEVELS)("the %s bot", (level) => {
  test.each([
    ["two HQs and nothing else", { hexes: [hq("0,0", "red"), hq("1,0", "blue")] }],
    [
      "a walled corridor",
      {
        hexes: line("plains"),
        walls: [
          ["0,0", "1,0"],
          ["1,0", "2,0"],
        ],
      },
    ],
    ["a mountain between", { hexes: line("mountain") }],
    ["portals on every hex", { hexes: island().hexes.map((hex) => ({ ...hex, portal: true })) }],
  ])("captures on a custom map: %s", (_, map) => {
    const state = playMatch(setupOf({ map }), { red: CONTESTANTS[level], blue: CONTESTANTS.random }, 1);
    expect(state.fame.red.tokens.map(({ kind }) => kind)).toContain("capture");
  });

  test("brings the flag home and captures, on its last turn", () => {
    expect(turnOf(table({ turn: 21, carrier: "red1", red1: { at: "-1,0" } }), level)).toContain("capture");
  });
});

test.each(["easy", "normal", "hard"])("the %s bot brings the flag home and captures, early in a match too", (level) => {
  expect(turnOf(table({ carrier: "red1", red1: { at: "-1,0" } }), level)).toContain("capture");
});

describe.each(["normal", "hard"])("the %s bot", (level) => {
  test("takes the flag from its teammate to finish the run", () => {
    const t = table({ carrier: "red2", red2: { at: "-1,0" } });
    expect(turnOf(t, level)).toEqual(expect.arrayContaining(["flag-passed", "capture"]));
  });

  test("attacks a wounded carrier", () => {
    const t = table({ carrier: "blue1", blue1: { at: "2,0", injuries: 2, line: [3, 2, 2] }, red2: { at: BLUE_HQ } });
    expect(turnOf(t, level)).toContain("fight");
  });

  test("sends its dropped flag home", () => {
    const t = table({
      flags: { red: { at: "0,2" }, blue: { at: BLUE_HQ } },
      red1: { at: "-1,1" },
      blue1: { at: "1,2" },
    });
    turnOf(t, level);
    expect(t.state.flags.red).toEqual({ at: RED_HQ });
  });
});

test("the hard bot does not end the match with a second capture that loses it", () => {
  const fame = {
    red: { total: 25, tokens: [{ kind: "capture", value: 25 }] },
    blue: { total: 90, tokens: [{ kind: "reload", value: 90 }] },
  };
  const t = table({ turn: 7, options: { superstar: 500 }, fame, carrier: "red2", red2: { at: RED_HQ } });
  expect(turnOf(t, "hard")).not.toContain("capture");
});

test.each(RUNGS)("%s wins most of a few seeded matches against %s", (first, second) => {
  const setups = MAP_IDS.map((map) => setupOf({ map }));
  expect(duel(setups, first, second, { matches: 72, seed: 1, tick() {} }).rate).toBeGreaterThan(0.5);
});
