import { coordinates, opposite } from "../../../rules/reload-ctf/hex.ts";
import type { GameMap, Hex, MapHex } from "../../../rules/reload-ctf/types.ts";
import { hexOf, twinOf } from "./brushes.ts";

const CENTRE = "0,0";
const WEST = "-1,0";

/** Whether the middle of these hexes lies in the half of the sea around `home`. A half turn flips the answer. */
function inHalf(home: Hex, ...hexes: Hex[]): boolean {
  const [homeQ, homeR] = coordinates(home);
  const [q, r] = hexes.map(coordinates).reduce(([q1, r1], [q2, r2]) => [q1 + q2, r1 + r2]);
  const towardsHome = (2 * q + r) * (2 * homeQ + homeR) + 3 * r * homeR;
  return (towardsHome || q * homeR - r * homeQ) > 0;
}

/** Red's half of the map (the western half, while red has no HQ), and the same again after a half turn. */
export function mirrored(map: GameMap): GameMap {
  const redHq = map.hexes.find(({ at, team }) => team === "red" && at !== CENTRE)?.at;
  const home = redHq ?? WEST;
  const razed = (hex: MapHex): MapHex => (hex.team ? { at: hex.at, terrain: "plains" } : hex);
  // Blue's HQ becomes the twin of red's, wherever it was, and the centre is its own twin, so it can be nobody's HQ.
  const hexes = map.hexes
    .filter(({ at }) => inHalf(home, at))
    .map((hex) => (redHq && hex.at !== redHq ? razed(hex) : hex));
  const centre = map.hexes.filter(({ at }) => at === CENTRE).map(razed);
  const land = { ...map, hexes: [...hexes, ...centre, ...hexes.map(twinOf)] };
  const walls = map.walls.filter((wall) => inHalf(home, ...wall) && wall.every((at) => hexOf(land, at)));
  return { ...land, walls: [...walls, ...walls.map(([from, to]): [Hex, Hex] => [opposite(from), opposite(to)])] };
}
