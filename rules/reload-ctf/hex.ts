import type { Hex } from "./types.ts";

export const hexAt = (q: number, r: number): Hex => `${q},${r}`;

export function coordinates(hex: Hex): [q: number, r: number] {
  const comma = hex.indexOf(",");
  return [Number(hex.slice(0, comma)), Number(hex.slice(comma + 1))];
}

/** Clockwise from the east, when hexes have a point at the top. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

/** All six, water included. */
export function around(hex: Hex): Hex[] {
  const [q, r] = coordinates(hex);
  return DIRECTIONS.map(([dq, dr]) => hexAt(q + dq, r + dr));
}

export function distance(from: Hex, to: Hex): number {
  const [q1, r1] = coordinates(from);
  const [q2, r2] = coordinates(to);
  return Math.max(Math.abs(q1 - q2), Math.abs(r1 - r2), Math.abs(q1 + r1 - q2 - r2));
}

/** The hex after a half turn about `0,0`. */
export function opposite(hex: Hex): Hex {
  const [q, r] = coordinates(hex);
  return hexAt(-q, -r);
}

export const sameEdge = (edge: readonly [Hex, Hex], from: Hex, to: Hex): boolean =>
  (edge[0] === from && edge[1] === to) || (edge[0] === to && edge[1] === from);

function nearest(q: number, r: number): Hex {
  const s = -q - r;
  const [roundQ, roundR, roundS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(roundQ - q), Math.abs(roundR - r), Math.abs(roundS - s)];
  if (offQ > offR && offQ > offS) return hexAt(-roundR - roundS, roundR);
  return hexAt(roundQ, offR > offS ? -roundQ - roundS : roundR);
}

/** The straight line after `from`, step by step: one hex, or the two whose shared edge it runs along. */
export function lineBetween(from: Hex, to: Hex): Hex[][] {
  const [q1, r1] = coordinates(from);
  const [q2, r2] = coordinates(to);
  const steps = distance(from, to);
  return Array.from({ length: steps }, (_, step) => {
    const q = q1 + ((q2 - q1) * (step + 1)) / steps;
    const r = r1 + ((r2 - r1) * (step + 1)) / steps;
    return [...new Set([nearest(q + 1e-6, r + 2e-6), nearest(q - 1e-6, r - 2e-6)])];
  });
}
