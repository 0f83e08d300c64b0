import type { JSX } from "preact";
import type { GameMap, View } from "../../rules/reload-ctf/types.ts";
import { Head, Sprite } from "./board/Art.tsx";
import { onHex } from "./board/geometry.ts";
import { Island } from "./board/Island.tsx";

const MAP: GameMap = {
  name: "",
  walls: [],
  hexes: [
    { at: "1,-1", terrain: "jungle" },
    { at: "2,-1", terrain: "mountain" },
    { at: "3,-1", terrain: "village", crate: 2 },
    { at: "4,-1", terrain: "plains" },
    { at: "5,-1", terrain: "jungle" },
    { at: "0,0", terrain: "hq", team: "red" },
    { at: "1,0", terrain: "plains" },
    { at: "2,0", terrain: "plains" },
    { at: "3,0", terrain: "plains" },
    { at: "4,0", terrain: "tower" },
    { at: "5,0", terrain: "hq", team: "blue" },
    { at: "0,1", terrain: "jungle" },
    { at: "1,1", terrain: "village" },
    { at: "2,1", terrain: "plains", portal: true },
    { at: "3,1", terrain: "jungle" },
    { at: "4,1", terrain: "mountain" },
  ],
};

const PIECES = {
  crates: [{ at: "3,-1", stars: 2 }],
  beacons: [],
  walls: [],
  traps: [],
  hideouts: [],
  flags: { red: { at: "0,0" }, blue: { carrier: "red1" } },
} satisfies Partial<View>;

const CAST = [
  { at: "2,0", id: "blitz", team: "red" },
  { at: "1,0", id: "diana", team: "red" },
  { at: "3,0", id: "duke", team: "blue" },
  { at: "4,-1", id: "echo", team: "blue" },
] as const;

/** A chase for the flag under the studio's lights. */
export function Poster(): JSX.Element {
  return (
    <>
      <rect width="600" height="250" fill="#10204d" />
      <path d="M0 0h40l330 250H150zM600 0h-40L230 250h220z" fill="#fff" opacity=".07" />
      <svg x="20" y="4" width="560" height="242" aria-hidden="true">
        <Island map={MAP} pieces={PIECES}>
          {CAST.map(({ at, id, team }) => (
            <g key={id} transform={`${onHex(at)} scale(.78)`}>
              {id === "blitz" && <Sprite of="flag-blue" x={38} y={-48} size={96} />}
              <Head id={id} team={team} />
            </g>
          ))}
        </Island>
      </svg>
    </>
  );
}
