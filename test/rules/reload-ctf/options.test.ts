import { parse, safeParse } from "valibot";
import { describe, expect, test } from "vitest";
import { reloadCtf } from "../../../rules/reload-ctf/index.ts";
import { MAP_IDS } from "../../../rules/reload-ctf/maps.ts";
import { build, island, loot, table } from "./table.ts";

const red = { at: "0,0", terrain: "hq", team: "red" };
const blue = { at: "2,0", terrain: "hq", team: "blue" };
const bridge = { at: "1,0", terrain: "village", crate: 2, portal: true, beacons: 1 };
const mapOf = (hexes, walls = []) => ({ map: { name: "Bridge", hexes, walls } });
const row = (length) => Array.from({ length }, (_, r) => ({ at: `1,${r}`, terrain: "plains" }));

describe("options", () => {
  test("all have defaults", () => {
    expect(parse(reloadCtf.options, { fame: { hq: 0 } })).toMatchObject({
      characters: "draft",
      secondCapture: "fame",
      superstar: 120,
      clock: "none",
      hints: true,
      fame: { capture: 25, reload: 7, hq: 0, beacon: 4, injury: 3, spirit: 2, trap: 2 },
    });
  });

  test.each([undefined, ...MAP_IDS.map((map) => ({ map })), mapOf([red, bridge, blue])])(
    "a stored set-up parses to itself (%#)",
    (options) => {
      const setup = JSON.parse(JSON.stringify(parse(reloadCtf.options, options)));
      expect(parse(reloadCtf.options, setup)).toEqual(setup);
    },
  );

  test.each([
    ["61 hexes", mapOf([red, blue, ...row(59)])],
    ["a way through a wall, which can be demolished", mapOf([red, bridge, blue], [["0,0", "1,0"]])],
    ["a way by portal", mapOf([red, bridge, { at: "8,0", terrain: "jungle", portal: true }, { ...blue, at: "9,0" }])],
    ["no name and no walls", { map: { hexes: island().hexes } }],
  ])("a map may have %s", (_, options) => {
    expect(safeParse(reloadCtf.options, options).issues).toBeUndefined();
  });

  test.each([
    [{ superstar: 9 }, "from 10 to 1000"],
    [{ superstar: 1001 }, "from 10 to 1000"],
    [{ superstar: 50.5 }, "whole number"],
    [{ fame: { capture: -1 } }, '"capture" must be a whole number'],
    [{ fame: { glory: 1 } }, '"glory" is not a field of the fame values'],
    [{ speed: 2 }, '"speed" is not a field of the options'],
    [{ clock: "fast" }, "none, live, daily"],
    [{ map: "constructor" }, "A built-in map must be one of"],
    [{ map: 7 }, "Expected an object for the map"],
    [{ map: {} }, '"hexes" is missing from the map'],
    [mapOf([red, bridge]), "no blue HQ"],
    [mapOf([red, blue]), "no way between"],
    [
      mapOf([
        { ...red, portal: true },
        { ...blue, portal: true },
      ]),
      "no way between",
    ],
    [mapOf([red, bridge, bridge, blue]), "1,0 is on the map twice"],
    [mapOf([red, { ...red, at: "1,0" }, blue]), "1,0 is its team's second"],
    [mapOf([red, { at: "1,0", terrain: "hq" }, blue]), "1,0 needs a team"],
    [mapOf([red, { ...bridge, team: "red" }, blue]), "is not an HQ"],
    [mapOf([red, bridge, blue], [["0,0", "2,0"]]), "two adjacent hexes"],
    [mapOf([red, { ...bridge, terrain: "lava" }, blue]), "Terrain must be one of"],
    [mapOf([red, { ...bridge, at: "01,0" }, blue]), 'written "q,r"'],
    [mapOf([red, blue, ...row(60)]), "at most 61 hexes"],
  ])("bad options name their cause (%#)", (options, sentence) => {
    expect(safeParse(reloadCtf.options, options).issues[0].message).toContain(sentence);
  });
});

describe("a posted action", () => {
  test.each([
    { type: "fly" },
    { type: "run" },
    { type: "use", card: "__proto__" },
    { type: "end-turn", now: true },
    null,
  ])("%j is malformed", (action) => {
    expect(safeParse(reloadCtf.action, action).success).toBe(false);
  });

  test("may leave out details when only one legal action fits", () => {
    const t = table({ crates: [2, 3].map((stars) => ({ at: "0,0", stars })) });
    expect([loot("crate"), loot("crate", { stars: 3 }), loot("crate", { stars: 1 })].map((one) => t.why(one))).toEqual([
      "ambiguous-action",
      null,
      "nothing-to-loot",
    ]);
    expect([t.why(build("trap")), t.why(build("hideout", { sign: "rock" }))]).toEqual([
      "ambiguous-action",
      "no-such-action",
    ]);
  });
});
