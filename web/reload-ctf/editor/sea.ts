import { coordinates, distance, hexAt } from "../../../rules/reload-ctf/hex.ts";
import type { GameMap, Hex } from "../../../rules/reload-ctf/types.ts";

/** Rings of hexes around `0,0`. Three are seven hexes across, which a 360 px phone shows at a finger's width. */
export const SEA = { smallest: 3, largest: 7 };

/** The ring that the furthest land lies in. */
export const reachOf = ({ hexes }: GameMap): number => Math.max(0, ...hexes.map(({ at }) => distance("0,0", at)));

/** Every hex that can be painted, in reading order: the rings, and any land beyond them. */
export function seaOf(map: GameMap, rings: number): Hex[] {
  const span = Array.from({ length: 2 * rings + 1 }, (_, index) => index - rings);
  const water = span.flatMap((r) => span.map((q) => hexAt(q, r))).filter((at) => distance("0,0", at) <= rings);
  return [...new Set([...water, ...map.hexes.map(({ at }) => at)])];
}

/** A map from elsewhere may lie anywhere. One that misses the largest sea is moved to its middle. */
export function centred(map: GameMap): GameMap {
  if (reachOf(map) <= SEA.largest) return map;
  const middle = (axis: 0 | 1): number => {
    const values = map.hexes.map(({ at }) => coordinates(at)[axis]);
    return Math.trunc((Math.min(...values) + Math.max(...values)) / 2);
  };
  const [middleQ, middleR] = [middle(0), middle(1)];
  const moved = (at: Hex): Hex => {
    const [q, r] = coordinates(at);
    return hexAt(q - middleQ, r - middleR);
  };
  return {
    ...map,
    hexes: map.hexes.map((hex) => ({ ...hex, at: moved(hex.at) })),
    walls: map.walls.map(([from, to]) => [moved(from), moved(to)]),
  };
}

/** Where an arrow key leads. Up and down zigzag, so that they keep to a column. */
export function neighbourBy(key: string, at: Hex): Hex[] {
  const [q, r] = coordinates(at);
  const vertical = (step: number): Hex[] => {
    const both = [hexAt(q, r + step), hexAt(q - step, r + step)];
    return (r % 2 === 0) === step > 0 ? both : both.reverse();
  };
  if (key === "ArrowLeft") return [hexAt(q - 1, r)];
  if (key === "ArrowRight") return [hexAt(q + 1, r)];
  if (key === "ArrowUp") return vertical(-1);
  return key === "ArrowDown" ? vertical(1) : [];
}
