import { coordinates } from "../../../rules/reload-ctf/hex.ts";
import type { Hex } from "../../../rules/reload-ctf/types.ts";

export type Point = [x: number, y: number];

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** From a hex's centre to a corner, in the island's SVG units. */
export const RADIUS = 50;
/** Between the centres of two neighbours. */
export const PITCH = RADIUS * Math.sqrt(3);
/** How far the land stands above the sea. */
export const CLIFF = 12;
/** Room around the land for its beach and shallows. */
const SHORE = 21;

/** A `turned` island is rotated a quarter turn anticlockwise, which suits a wide map on a tall screen. */
export function centreOf(hex: Hex, turned = false): Point {
  const [q, r] = coordinates(hex);
  const [x, y] = [PITCH * (q + r / 2), RADIUS * 1.5 * r];
  return turned ? [y, -x] : [x, y];
}

/** A hexagon's corners, clockwise from the right. */
export const cornersOf = ([x, y]: Point, radius = RADIUS, turned = false): Point[] =>
  [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = ((corner + (turned ? 0 : 0.5)) * Math.PI) / 3;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });

/** The `points` of a hexagon around the origin. */
export const outline = (radius = RADIUS, turned = false): string =>
  cornersOf([0, 0], radius, turned)
    .map((corner) => corner.map((part) => part.toFixed(1)))
    .join(" ");

export function boundsOf(hexes: Hex[], turned = false): Bounds {
  const centres = hexes.map((hex) => centreOf(hex, turned));
  const span = (axis: 0 | 1, reach: number): Point => {
    const values = centres.map((centre) => centre[axis]);
    const from = Math.min(...values) - reach - SHORE;
    return [from, Math.max(...values) + reach + SHORE - from];
  };
  const [x, width] = span(0, turned ? RADIUS : PITCH / 2);
  const [y, height] = span(1, turned ? PITCH / 2 : RADIUS);
  // The shore lies at sea level, below the land.
  return { x, y, width, height: height + CLIFF };
}

/** In degrees, clockwise from the right. */
export function bearing(from: Hex, to: Hex, turned = false): number {
  const [[x1, y1], [x2, y2]] = [centreOf(from, turned), centreOf(to, turned)];
  return (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
}

export const onHex = (hex: Hex, turned = false): string => `translate(${centreOf(hex, turned)})`;

/** Puts the origin in the middle of the edge between two hexes, with the edge running down. */
export const onEdge = (from: Hex, to: Hex, turned = false): string =>
  `${onHex(from, turned)} rotate(${bearing(from, to, turned)}) translate(${PITCH / 2})`;
