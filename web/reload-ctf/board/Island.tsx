import type { ComponentChildren, JSX } from "preact";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { GameMap, MapHex, Seat, View } from "../../../rules/reload-ctf/types.ts";
import { Sprite, TeamShape } from "./Art.tsx";
import { boundsOf, onEdge, onHex, outline, RADIUS } from "./geometry.ts";
import "./island.css";

/** What lies on the island, other than characters. */
export type Pieces = Pick<View, "crates" | "beacons" | "walls" | "traps" | "hideouts" | "flags">;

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

const Owner = ({ seat, y = 0 }: { seat: Seat; y?: number }): JSX.Element => (
  <g transform={`translate(0 ${y}) scale(.11)`}>
    <TeamShape team={teamOf(seat)} />
  </g>
);

const Count = ({ of }: { of: number }): JSX.Element | null =>
  of > 1 ? (
    <text class="rl-count" x="13" y="-5">
      {of}
    </text>
  ) : null;

/** Each kind of token has its own corner of the hex, so that it stays in sight around a character. */
function Tokens({ hex: { at, terrain }, pieces }: { hex: MapHex; pieces: Pieces }): JSX.Element {
  const here = <Thing extends { at: string }>(things: Thing[]): Thing[] => things.filter((thing) => thing.at === at);
  const crates = here(pieces.crates).map(({ stars }) => stars);
  const stars = Math.max(0, ...crates);
  const beacons = pieces.beacons.filter((hex) => hex === at).length;
  const built = { trap: here(pieces.traps)[0], hideout: here(pieces.hideouts)[0] };
  return (
    <>
      {(["trap", "hideout"] as const).map((piece, side) => {
        const owner = built[piece]?.owner;
        return (
          owner && (
            <g key={piece} class={`rl-token ${teamOf(owner)}`} transform={`translate(${side ? 23 : -23} 19)`}>
              <Sprite of={piece} size={29} />
              <Owner seat={owner} y={11} />
            </g>
          )
        );
      })}
      {beacons > 0 && (
        <g class="rl-token" transform="translate(-21 -19)">
          <Sprite of="beacon" size={30} />
          <Count of={beacons} />
        </g>
      )}
      {stars > 0 && (
        <g class={`rl-token rl-crate-${stars}`} transform="translate(0 26)">
          <Sprite of="crate" size={33} />
          {[0, 1, 2].slice(0, stars).map((star) => (
            <Sprite key={star} of="star" x={(star - (stars - 1) / 2) * 9.5} y={4} size={12} />
          ))}
          <Count of={crates.length} />
        </g>
      )}
      {(["red", "blue"] as const).map(
        (team, index) =>
          pieces.flags[team].at === at && (
            <g key={team} class="rl-token">
              {terrain !== "hq" && <circle class="rl-loose" cx={13 + index * 3} cy="-24" r="17" />}
              <Sprite of={`flag-${team}`} x={12 + index * 3} y={-21 + index} size={46} />
            </g>
          ),
      )}
    </>
  );
}

export function Island({ map, pieces = startingPieces(map), turned, label, ground, children }: Props): JSX.Element {
  const { x, y, width, height } = boundsOf(map.hexes.length > 0 ? map.hexes.map(({ at }) => at) : ["0,0"], turned);
  const layer = (name: string, draw: (hex: MapHex) => ComponentChildren): JSX.Element => (
    <g class={name}>
      {map.hexes.map((hex) => (
        <g key={hex.at} transform={onHex(hex.at, turned)}>
          {draw(hex)}
        </g>
      ))}
    </g>
  );
  const [whole, tile] = [outline(RADIUS, turned), outline(RADIUS - 2.5, turned)];
  return (
    <svg class="rl-island" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={label} aria-hidden={!label}>
      {["rl-surf", "rl-sand"].map((name) => layer(name, () => <polygon points={whole} />))}
      {layer("rl-land", ({ terrain, team, portal }) => (
        <>
          <polygon class={team ?? terrain} points={tile} />
          <Sprite of={team ? `hq-${team}` : terrain} />
          {portal &&
            (terrain === "plains" ? <Sprite of="portal" size={58} /> : <Sprite of="portal" x={21} y={-17} size={32} />)}
        </>
      ))}
      {ground}
      {pieces.walls.map(({ between, owner }) => (
        <g
          key={`${between}`}
          class={`rl-wall rl-token ${owner ? teamOf(owner) : ""}`}
          transform={onEdge(...between, turned)}
        >
          <rect x="-5.5" y="-25" width="11" height="50" rx="3" />
          <path d="M-5-13H5M-5 0H5M-5 13H5" />
          {owner && <Owner seat={owner} />}
        </g>
      ))}
      {layer("rl-tokens", (hex) => (
        <Tokens hex={hex} pieces={pieces} />
      ))}
      {children}
    </svg>
  );
}
