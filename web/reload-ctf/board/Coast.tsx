import type { JSX } from "preact";
import { around } from "../../../rules/reload-ctf/hex.ts";
import type { Hex, MapHex } from "../../../rules/reload-ctf/types.ts";
import { CLIFF, centreOf, cornersOf, type Point, RADIUS } from "./geometry.ts";
import { noiseOf } from "./noise.ts";

/** From the open sea inwards: a band's colour, the width of its stroke, and its dashes. */
const SHORE: [colour: string, width: number, dashes?: string][] = [
  ["#2fb6dd44", 48],
  ["#2fb6dd", 39],
  ["#c9f7f7", 34, "16 30"],
  ["#56dbe0", 31],
  ["#fff", 22],
  ["#e3c184", 18],
  ["#fbe5ab", 14],
];

/** From the beach upwards: a layer's colour, and how far below the land it shows. */
const STRATA: [colour: string, depth: number][] = [
  ["#8a5a3633", CLIFF + 3],
  ["#8a5a36", CLIFF],
  ["#bd8450", 8],
  ["#4d8f3c", 3],
];

/**
 * The shallows, surf, beach and cliffs. Each band is every hex as one shape with a wide stroke, and the next covers all
 * but its rim. So they follow any outline, lakes and islets included, without tracing it.
 */
export function Coast({ hexes, turned }: { hexes: MapHex[]; turned?: boolean }): JSX.Element {
  const land = hexes.map(({ at }) => at);
  const shape = (corners: (at: Hex) => Point[]): string =>
    land.map((at) => `M${corners(at).map((corner) => corner.map(Math.round))}z`).join("");
  const rim = (at: Hex): Point[] => cornersOf(centreOf(at, turned), RADIUS, turned);

  // A corner is the mean of three hexes' centres. Weighting the water fills the bays with sand and wears the capes down.
  const beach = shape((at) => {
    const noise = noiseOf(at);
    return around(at).map((side, index, sides) => {
      const trio = [at, side, sides[(index + 1) % 6] as Hex];
      const water = trio.filter((hex) => !land.includes(hex));
      // A lake gets no more sand than a cape, or it would be mistaken for land.
      const isBay = water.length === 1 && around(water[0] as Hex).filter((hex) => land.includes(hex)).length < 5;
      const weight = isBay ? 1.3 + noise(14) / 10 : 0.7 + noise(3) / 10;
      const mean = (axis: 0 | 1): number =>
        trio.reduce((sum, hex) => sum + centreOf(hex, turned)[axis] * (water.includes(hex) ? weight : 1), 0) /
        (3 + water.length * (weight - 1));
      return [mean(0), mean(1)];
    });
  });
  // The light comes from the left, so the face between the first two corners is in shade.
  const shaded = shape((at) => {
    const face = rim(at).slice(0, 2);
    return [...face, ...face.map(([x, y]): Point => [x, y + CLIFF]).reverse()];
  });
  const top = shape(rim);
  return (
    <g class="rl-coast">
      <g transform={`translate(0 ${CLIFF})`}>
        {SHORE.map(([colour, width, dashes]) => (
          <path key={colour} d={beach} fill={colour} stroke={colour} stroke-width={width} stroke-dasharray={dashes} />
        ))}
      </g>
      {STRATA.map(([colour, depth]) => (
        <path key={colour} d={top} fill={colour} stroke={colour} transform={`translate(0 ${depth})`} />
      ))}
      <path d={shaded} fill="#20243d44" />
    </g>
  );
}
