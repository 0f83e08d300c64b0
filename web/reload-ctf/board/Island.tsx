import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";
import { Coast } from "./Coast.tsx";
import { boundsOf, onHex } from "./geometry.ts";
import { Land } from "./Land.tsx";
import { type Pieces, Rampart, Tokens } from "./Tokens.tsx";
import "./island.css";

export type { Pieces };

interface Props {
  map: GameMap;
  /** Without them, the island is drawn as a match would start. */
  pieces?: Pieces;
  turned?: boolean;
  /** Without one, the picture is hidden from screen readers. */
  label?: string;
  /** Drawn on the terrain, under the pieces. */
  ground?: ComponentChildren;
  children?: ComponentChildren;
}

function startingPieces({ hexes, walls }: GameMap): Pieces {
  const home = (team: string): { at: string } => ({ at: hexes.find((hex) => hex.team === team)?.at ?? "" });
  return {
    crates: hexes.flatMap(({ at, crate }) => (crate ? [{ at, stars: crate }] : [])),
    beacons: hexes.flatMap(({ at, beacons = 0 }) => Array(beacons).fill(at)),
    walls: walls.map((between) => ({ between, owner: null })),
    traps: [],
    hideouts: [],
    flags: { red: home("red"), blue: home("blue") },
  };
}

export function Island({ map, pieces = startingPieces(map), turned, label, ground, children }: Props): JSX.Element {
  const { x, y, width, height } = boundsOf(map.hexes.length > 0 ? map.hexes.map(({ at }) => at) : ["0,0"], turned);
  // Preact skips an element that it has already drawn, so a move does not redraw the scenery.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each snapshot may bring a new copy of the same hexes
  const scenery = useMemo(
    () => (
      <>
        <Coast hexes={map.hexes} turned={turned} />
        <Land hexes={map.hexes} turned={turned} />
      </>
    ),
    [JSON.stringify(map.hexes), turned],
  );
  return (
    <svg class="rl-island" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={label} aria-hidden={!label}>
      {scenery}
      {ground}
      {pieces.walls.map((wall) => (
        <Rampart key={`${wall.between}`} wall={wall} turned={turned} />
      ))}
      {map.hexes.map((hex) => (
        <g key={hex.at} transform={onHex(hex.at, turned)}>
          <Tokens hex={hex} pieces={pieces} />
        </g>
      ))}
      {children}
    </svg>
  );
}
