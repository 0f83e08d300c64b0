import { around, opposite, sameEdge } from "../../../rules/reload-ctf/hex.ts";
import { MAX_BEACONS } from "../../../rules/reload-ctf/map-check.ts";
import { rivalOf } from "../../../rules/reload-ctf/teams.ts";
import type { GameMap, Hex, MapHex, Stars } from "../../../rules/reload-ctf/types.ts";

export const GROUND_BRUSHES = ["plains", "jungle", "mountain", "village", "tower", "water"] as const;
export const PIECE_BRUSHES = ["red", "blue", "portal", "crate", "beacon", "wall", "clear"] as const;
export type Brush = (typeof GROUND_BRUSHES)[number] | (typeof PIECE_BRUSHES)[number];
/** A wall stands between two hexes; every other brush paints one. */
export type HexBrush = Exclude<Brush, "wall">;

export const hexOf = (map: GameMap, at: Hex): MapHex | undefined => map.hexes.find((hex) => hex.at === at);

/** The same hex for the other team, after a half turn. */
export const twinOf = (hex: MapHex): MapHex => ({
  ...hex,
  at: opposite(hex.at),
  ...(hex.team && { team: rivalOf(hex.team) }),
});

function brushed(brush: Exclude<HexBrush, "water">, hex: MapHex): MapHex {
  const { team, crate, beacons, portal, ...ground } = hex;
  switch (brush) {
    case "red":
    case "blue":
      return { ...hex, terrain: "hq", team: brush };
    case "portal":
      return { ...hex, portal: !portal };
    case "crate":
      return { ...hex, crate: crate === 3 ? undefined : (((crate ?? 0) + 1) as Stars) };
    case "beacon":
      return { ...hex, beacons: Math.min(MAX_BEACONS, (beacons ?? 0) + 1) };
    case "clear":
      return { ...ground, team };
    default:
      return { ...hex, terrain: brush, team: undefined };
  }
}

/** Without the fields that say nothing, so that files and links stay short and equal maps compare equal. */
const tidy = ({ at, terrain, team, crate, beacons, portal }: MapHex): MapHex => ({
  at,
  terrain,
  ...(team && { team }),
  ...(crate && { crate }),
  ...(beacons ? { beacons } : {}),
  ...(portal && { portal }),
});

/** Puts a hex in its place. A team has one HQ, so its old one becomes plains. */
function placed(map: GameMap, hex: MapHex): GameMap {
  const others = map.hexes
    .filter(({ at }) => at !== hex.at)
    .map((other) => (hex.team && other.team === hex.team ? tidy(brushed("plains", other)) : other));
  const index = map.hexes.findIndex(({ at }) => at === hex.at);
  others.splice(index < 0 ? others.length : index, 0, tidy(hex));
  return { ...map, hexes: others };
}

export function paint(map: GameMap, brush: HexBrush, at: Hex, mirror: boolean): GameMap {
  const touched = mirror ? [at, opposite(at)] : [at];
  const unwalled = { ...map, walls: map.walls.filter((wall) => !wall.some((side) => touched.includes(side))) };
  if (brush === "water") return { ...unwalled, hexes: map.hexes.filter((hex) => !touched.includes(hex.at)) };
  const before = hexOf(map, at);
  if (brush === "clear" && !before) return unwalled;
  const hex = brushed(brush, before ?? { at, terrain: "plains" });
  const painted = placed(brush === "clear" ? unwalled : map, hex);
  return mirror && at !== opposite(at) ? placed(painted, twinOf(hex)) : painted;
}

export const canWall = (map: GameMap, from: Hex, to: Hex): boolean =>
  around(from).includes(to) && [from, to].every((at) => hexOf(map, at));

export const withoutWall = (map: GameMap, from: Hex, to: Hex): GameMap => ({
  ...map,
  walls: map.walls.filter((wall) => !sameEdge(wall, from, to)),
});

/** Raises a wall on the edge between two hexes, or takes down the one that stands there. */
export function toggleWall(map: GameMap, from: Hex, to: Hex, mirror: boolean): GameMap {
  const raising = !map.walls.some((wall) => sameEdge(wall, from, to));
  const edges: [Hex, Hex][] = [[from, to]];
  if (mirror) edges.push([opposite(from), opposite(to)]);
  return edges.reduce((changed, edge) => {
    const bare = withoutWall(changed, ...edge);
    return raising && canWall(map, ...edge) ? { ...bare, walls: [...bare.walls, edge] } : bare;
  }, map);
}
