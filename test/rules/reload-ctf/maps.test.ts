import { describe, expect, test } from "vitest";
import { boardOf, passage } from "../../../rules/reload-ctf/board.ts";
import { around, opposite, sameEdge } from "../../../rules/reload-ctf/hex.ts";
import { mapProblems } from "../../../rules/reload-ctf/map-check.ts";
import { MAP_BOOK } from "../../../rules/reload-ctf/maps.ts";

/** Every route between the HQs of at most so many Run dice. */
function shortRoutes(map, most) {
  const { places, hq } = boardOf(map);
  const walls = map.walls.map((between) => ({ between, owner: null }));
  const from = (path, dice) => {
    const here = places.get(path.at(-1));
    if (here.at === hq.blue) return [{ via: path.slice(1, -1), dice }];
    return here.exits
      .map((at) => places.get(at))
      .filter((to) => !path.includes(to.at) && dice + to.cost <= most && passage(walls, "red", here, to))
      .flatMap((to) => from([...path, to.at], dice + to.cost));
  };
  return from([hq.red], 0);
}

describe.each(Object.entries(MAP_BOOK))("[H] the map %s", (_, { map, quick }) => {
  const [least, most] = quick ? [4, 5] : [6, 6];

  test("is playable, with 19 to 37 hexes", () => {
    expect(mapProblems(map)).toEqual([]);
    expect(map.hexes.length).toBeGreaterThanOrEqual(19);
    expect(map.hexes.length).toBeLessThanOrEqual(37);
  });

  test("is the same for both teams under a half turn", () => {
    for (const hex of map.hexes) {
      const team = hex.team && { team: hex.team === "red" ? "blue" : "red" };
      expect(map.hexes).toContainEqual({ ...hex, at: opposite(hex.at), ...team });
    }
    for (const [a, b] of map.walls) {
      expect(map.walls.filter((wall) => sameEdge(wall, opposite(a), opposite(b)))).toHaveLength(1);
    }
  });

  test(`has HQs ${least} to ${most} Run dice apart, by two routes that share no hex`, () => {
    const routes = shortRoutes(map, most);
    expect(Math.min(...routes.map(({ dice }) => dice))).toBeGreaterThanOrEqual(least);
    expect(routes.some((one) => routes.some((other) => !one.via.some((hex) => other.via.includes(hex))))).toBe(true);
  });

  test("has two to four villages with a 2-star crate each", () => {
    const crates = map.hexes.filter(({ terrain }) => terrain === "village").map(({ crate }) => crate);
    expect(crates.join("")).toMatch(/^2{2,4}$/);
  });

  test("has no portal on or next to an HQ", () => {
    const near = Object.values(boardOf(map).hq).flatMap((at) => [at, ...around(at)]);
    expect(map.hexes.filter(({ at, portal }) => portal && near.includes(at))).toEqual([]);
  });
});
