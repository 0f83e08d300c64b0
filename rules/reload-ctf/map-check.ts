import { around } from "./hex.ts";
import { TEAMS } from "./teams.ts";
import type { GameMap, Hex, MapHex, Terrain } from "./types.ts";

export const TERRAINS = ["plains", "jungle", "mountain", "village", "tower", "hq"] as const satisfies Terrain[];
export const MAX_HEXES = 61;
export const MAX_BEACONS = 20;
export const MAX_NAME = 80;

export type MapProblem =
  | { code: "too-many-hexes" | "no-red-hq" | "no-blue-hq" | "no-way" }
  | { code: "repeated-hex" | "second-hq" | "hq-without-team" | "team-without-hq"; at: Hex }
  | { code: "stray-wall"; at: Hex; to: Hex };

/** Walls do not cut a way, as they can be demolished. */
function joined(hexes: MapHex[], from: Hex, to: Hex): boolean {
  const land = new Set(hexes.map(({ at }) => at));
  const portals = hexes.filter((hex) => hex.portal && hex.terrain !== "hq").map(({ at }) => at);
  const reached = new Set([from]);
  for (const hex of reached) {
    for (const next of [...around(hex), ...(portals.includes(hex) ? portals : [])]) {
      if (land.has(next)) reached.add(next);
    }
  }
  return reached.has(to);
}

/** Everything that makes a well-formed map unplayable; empty for a good one. */
export function mapProblems({ hexes, walls }: Pick<GameMap, "hexes" | "walls">): MapProblem[] {
  if (hexes.length > MAX_HEXES) return [{ code: "too-many-hexes" }];
  const problems: MapProblem[] = [];
  const land = new Set<Hex>();
  for (const { at, terrain, team } of hexes) {
    if (land.has(at)) problems.push({ code: "repeated-hex", at });
    if (terrain === "hq" && !team) problems.push({ code: "hq-without-team", at });
    if (terrain !== "hq" && team) problems.push({ code: "team-without-hq", at });
    land.add(at);
  }
  const [red, blue] = TEAMS.map((team) => {
    const [hq, ...others] = hexes.filter((hex) => hex.terrain === "hq" && hex.team === team);
    if (!hq) problems.push({ code: `no-${team}-hq` });
    for (const { at } of others) problems.push({ code: "second-hq", at });
    return hq;
  });
  for (const [at, to] of walls) {
    if (!land.has(at) || !land.has(to) || !around(at).includes(to)) problems.push({ code: "stray-wall", at, to });
  }
  if (red && blue && !joined(hexes, red.at, blue.at)) problems.push({ code: "no-way" });
  return problems;
}
