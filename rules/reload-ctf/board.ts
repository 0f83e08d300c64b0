import { around, distance, lineBetween, sameEdge } from "./hex.ts";
import { teamOf } from "./seats.ts";
import type { GameMap, Hex, Team, Terrain, Wall } from "./types.ts";

export interface Place {
  at: Hex;
  index: number;
  terrain: Terrain;
  /** Run dice to enter. */
  cost: number;
  /** Holds a portal that works. */
  portal: boolean;
  /** Adjacent land. */
  neighbours: Hex[];
  /** Where one Run leads, walls aside: the neighbours, then other portals. */
  exits: Hex[];
  /** Straight distance to every place, by index. */
  distances: number[];
}

/** What never changes on a map, worked out once. */
export interface Grid {
  places: Map<Hex, Place>;
  hq: Record<Team, Hex>;
  villages: Hex[];
}

const boards = new WeakMap<GameMap, Grid>();

function survey({ hexes }: GameMap): Grid {
  const land = hexes.map(({ at }) => at);
  // [P] No teleport starts or ends on an HQ.
  const portals = hexes.filter((hex) => hex.portal && hex.terrain !== "hq").map(({ at }) => at);
  const places = hexes.map(({ at, terrain }, index): [Hex, Place] => {
    const neighbours = around(at).filter((hex) => land.includes(hex));
    const portal = portals.includes(at);
    const jumps = portal ? portals.filter((hex) => hex !== at && !neighbours.includes(hex)) : [];
    const cost = terrain === "mountain" ? 2 : 1;
    const distances = land.map((hex) => distance(at, hex));
    return [at, { at, index, terrain, cost, portal, neighbours, exits: [...neighbours, ...jumps], distances }];
  });
  const hqOf = (team: Team): Hex => hexes.find((hex) => hex.team === team)?.at ?? "";
  return {
    places: new Map(places),
    hq: { red: hqOf("red"), blue: hqOf("blue") },
    villages: hexes.filter(({ terrain }) => terrain === "village").map(({ at }) => at),
  };
}

export function boardOf(map: GameMap): Grid {
  const board = boards.get(map) ?? survey(map);
  boards.set(map, board);
  return board;
}

const NOWHERE: Place = {
  at: "",
  index: -1,
  terrain: "plains",
  cost: 1,
  portal: false,
  neighbours: [],
  exits: [],
  distances: [],
};

/** Off the board, and in the water, is a place that leads nowhere. */
export const placeAt = (board: Grid, at: Hex | null): Place => (at !== null && board.places.get(at)) || NOWHERE;

export const apart = (board: Grid, from: Hex, to: Hex): number =>
  placeAt(board, from).distances[placeAt(board, to).index] ?? Number.POSITIVE_INFINITY;

export const isHq = (board: Grid, at: Hex | null): boolean => at === board.hq.red || at === board.hq.blue;

export const wallOn = (walls: Wall[], from: Hex, to: Hex): Wall | undefined =>
  walls.find((wall) => sameEdge(wall.between, from, to));

/** [B] A wall blocks everyone but the team that built it. */
export function walledOff(walls: Wall[], team: Team, from: Hex, to: Hex): boolean {
  const wall = walls.length > 0 ? wallOn(walls, from, to) : undefined;
  return wall !== undefined && (wall.owner === null || teamOf(wall.owner) !== team);
}

/** Whether a Run from one place to the other goes on foot, by portal, or not at all. */
export function passage(walls: Wall[], team: Team, from: Place, to: Place): "foot" | "portal" | null {
  if (from.distances[to.index] === 1 && !walledOff(walls, team, from.at, to.at)) return "foot";
  return from.portal && to.portal && from !== to ? "portal" : null;
}

/** [H] Water and blocking walls cut the line; where it runs along an edge, either side will do. */
export function inSight(board: Grid, walls: Wall[], team: Team, from: Hex, to: Hex): boolean {
  if (apart(board, from, to) <= 1) return !walledOff(walls, team, from, to);
  let seen = [from];
  for (const step of lineBetween(from, to)) {
    const before = seen;
    seen = step.filter((hex) =>
      before.some((last) => placeAt(board, last).neighbours.includes(hex) && !walledOff(walls, team, last, hex)),
    );
  }
  return seen.length > 0;
}
