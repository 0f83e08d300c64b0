import type { JSX } from "preact";
import type { GameMap, View } from "../../rules/reload-ctf/types.ts";
import { Figure } from "./board/Figure.tsx";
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
    { at: "0,1", terrain: "plains" },
    { at: "1,1", terrain: "jungle" },
    { at: "2,1", terrain: "village" },
    { at: "3,1", terrain: "plains", portal: true },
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

/** From the back of the picture to its front. */
const CAST = [
  { at: "4,-1", id: "echo", team: "blue" },
  { at: "2,0", id: "blitz", team: "red" },
  { at: "0,1", id: "diana", team: "red" },
  { at: "3,0", id: "duke", team: "blue" },
] as const;

/** A chase for the flag under the studio's lights. */
export function Poster(): JSX.Element {
  return (
    <>
      <rect width="600" height="250" fill="#0f3766" />
      <ellipse cx="300" cy="130" rx="290" ry="150" fill="#146a9c" opacity=".3" />
      <ellipse cx="300" cy="130" rx="245" ry="120" fill="#146a9c" opacity=".5" />
      <path d="M-24-40h12l434 330H174zM624-40h-12L178 290h248z" fill="#fff" opacity=".07" />
      <svg x="20" y="4" width="560" height="242" aria-hidden="true">
        <Island map={MAP} pieces={PIECES}>
          {CAST.map(({ at, id, team }) => (
            <g key={id} transform={`${onHex(at)} translate(0 -6) scale(.72)`}>
              <Figure
                id={id}
                team={team}
                flag={id === "blitz" ? "blue" : undefined}
                mirrored={team === "blue" || id === "blitz"}
              />
            </g>
          ))}
        </Island>
      </svg>
    </>
  );
}
