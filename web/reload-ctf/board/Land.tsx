import type { JSX } from "preact";
import type { MapHex, Terrain } from "../../../rules/reload-ctf/types.ts";
import { type Picture, Sprite, TeamShape } from "./Art.tsx";
import { centreOf, onHex, outline, RADIUS } from "./geometry.ts";
import { noiseOf } from "./noise.ts";

/** One of `pictures` stands near this place, at about this size. */
type Prop = [pictures: Picture[], x: number, y: number, size: number];

const MEADOW: Picture[] = ["plains", "plains", "flowers", "flowers", "stone"];
const TREES: Picture[] = ["jungle", "jungle", "bush"];

/** From the back of the hex to its front. */
const SCENERY: Record<Terrain, Prop[]> = {
  plains: [
    [MEADOW, 4, -28, 15],
    [[...MEADOW, "bush"], -24, -12, 18],
    [MEADOW, 22, -4, 16],
    [MEADOW, -12, 20, 15],
    [["plains"], 14, 26, 11],
  ],
  jungle: [
    [TREES, 0, -31, 36],
    [["bush"], -25, -16, 29],
    [TREES, 23, -16, 36],
    [["jungle"], -5, -8, 46],
    [["bush"], 25, 13, 27],
    [TREES, -22, 10, 36],
    [TREES, 5, 22, 36],
  ],
  mountain: [
    [["mountain"], 17, -14, 48],
    [["mountain"], -7, -13, 70],
    [["mountain", "stone"], 17, 17, 30],
    [["stone", "bush"], -18, 24, 16],
  ],
  village: [
    [["village"], 2, -28, 36],
    [["village"], -22, -6, 34],
    [["village"], 21, -1, 36],
    [["bush", "flowers"], -22, 21, 15],
  ],
  tower: [
    [["bush", "stone"], -28, 4, 16],
    [["tower"], 0, -6, 78],
    [MEADOW, 24, 20, 12],
  ],
  hq: [],
};

const LEAVES = ["#7fdc5a", "#4cc069", "#a2e35c"];
const COLOURS: Partial<Record<Picture, string[]>> = {
  village: ["#d9693a", "#b5532f", "#e8893a"],
  mountain: ["#a3abc9", "#8f9bb3", "#b9bfd9"],
};

function Ground({ hex: { at, terrain, team }, turned }: { hex: MapHex; turned?: boolean }): JSX.Element {
  const noise = noiseOf(at);
  const tile = outline(RADIUS - 0.8, turned);
  const bevel = `M${outline(RADIUS - 2.5, turned)}z`;
  return (
    <g class={`${terrain} ${team ?? ""}`} transform={onHex(at, turned)}>
      <polygon points={tile} />
      {!team && <path d={`M${tile}z`} fill={noise(2) ? "#ff8" : "#065"} opacity={noise(20) / 100} />}
      {/* Dashes light the upper edges and shade the lower ones. */}
      <path d={bevel} fill="none" stroke="#fff4" stroke-width="3" stroke-dasharray="0 142 95 99" />
      <path d={bevel} fill="none" stroke="#0002" stroke-width="3" stroke-dasharray="95 999" />
      {team ? (
        <g transform="translate(0 20) scale(.6 .38)">
          <TeamShape team={team} />
        </g>
      ) : (
        ["#0642", "#ffc4"].map((fill) => (
          <path
            key={fill}
            d={`M${noise(14) - 22} ${noise(40) - 26}h22a4 4 0 0 1 0 8h6a4 4 0 0 1 0 8h-26a4 4 0 0 1 0-8h-2a4 4 0 0 1 0-8`}
            fill={fill}
            opacity=".6"
          />
        ))
      )}
    </g>
  );
}

function Scenery({ hex: { at, terrain, portal }, turned }: { hex: MapHex; turned?: boolean }): JSX.Element {
  const noise = noiseOf(at);
  const side = noise(2) ? 1 : -1;
  return (
    <g transform={onHex(at, turned)}>
      {SCENERY[terrain].map(([pictures, x, y, size], index) => {
        const picture = pictures[noise(pictures.length)] ?? terrain;
        const color = (COLOURS[picture] ?? LEAVES)[noise(3)];
        return (
          <Sprite
            key={index}
            of={picture}
            x={side * x + noise(7) - 3}
            y={y + noise(5) - 2}
            size={size + noise(6) - 2}
            color={color}
          />
        );
      })}
      {portal && <Sprite of="portal" y={-18} size={terrain === "plains" ? 60 : 42} />}
    </g>
  );
}

/** The hexes and what grows or is built on them. No two look alike. */
export function Land({ hexes, turned }: { hexes: MapHex[]; turned?: boolean }): JSX.Element {
  const backToFront = [...hexes].sort((one, other) => centreOf(one.at, turned)[1] - centreOf(other.at, turned)[1]);
  return (
    <g class="rl-land">
      {[Ground, Scenery].map((Layer) => backToFront.map((hex) => <Layer key={hex.at} hex={hex} turned={turned} />))}
    </g>
  );
}
