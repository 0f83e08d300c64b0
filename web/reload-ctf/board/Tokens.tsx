import type { JSX } from "preact";
import { teamOf } from "../../../rules/reload-ctf/seats.ts";
import { TEAMS } from "../../../rules/reload-ctf/teams.ts";
import type { Hex, MapHex, Seat, View, Wall } from "../../../rules/reload-ctf/types.ts";
import { Sprite, TeamShape } from "./Art.tsx";
import { onEdge } from "./geometry.ts";

/** What lies on the island. It does not draw the characters, but makes room for them. */
export interface Pieces extends Pick<View, "crates" | "beacons" | "walls" | "traps" | "hideouts" | "flags"> {
  characters?: Record<string, { at: Hex | null }>;
}

/** Where a hex's tokens lie, in the order they fill: at its front, or behind whoever stands there. */
const PLACES = {
  free: ["0 24", "-26 14", "26 14", "-24 -16", "24 -16", "0 -6"],
  taken: ["-24 -30", "24 -30", "0 -38", "-40 -8", "40 -8", "0 -18"],
};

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

/** Its courses are stacked up the screen, whichever way it runs. */
export const Rampart = ({ wall: { between, owner }, turned }: { wall: Wall; turned?: boolean }): JSX.Element => (
  <g class={`rl-wall rl-token ${owner ? teamOf(owner) : ""}`}>
    {[3, 0, -3].map((y) => (
      <g key={y} transform={`translate(0 ${y}) ${onEdge(...between, turned)}`}>
        <path d="M-5-24H5v48H-5zM-5-12H5M-5 0H5M-5 12H5" />
        {y < 0 ? owner && <Owner seat={owner} /> : <path d="M-5-24H5v48H-5z" fill="#20243d66" />}
      </g>
    ))}
  </g>
);

export function Tokens({ hex: { at, terrain, team: home }, pieces }: { hex: MapHex; pieces: Pieces }): JSX.Element {
  const here = <Thing extends { at: Hex | null }>(things: Thing[]): Thing[] =>
    things.filter((thing) => thing.at === at);
  const crates = here(pieces.crates).map(({ stars }) => stars);
  const stars = Math.max(0, ...crates);
  const beacons = pieces.beacons.filter((hex) => hex === at).length;
  const flags = TEAMS.filter((team) => pieces.flags[team].at === at);
  const built = { trap: here(pieces.traps)[0], hideout: here(pieces.hideouts)[0] };
  const taken = here(Object.values(pieces.characters ?? {})).length > 0;
  const places = taken ? PLACES.taken : PLACES.free;
  const tokens = [
    ...flags.map(
      (team) =>
        team !== home && (
          <g key={team} class="rl-flag">
            <circle class="rl-loose" r="15" />
            <Sprite of={`flag-${team}`} y={-2} size={36} />
          </g>
        ),
    ),
    stars > 0 && (
      <g key="crate" class={`rl-crate-${stars}`}>
        <Sprite of="crate" size={33} />
        {[0, 1, 2].slice(0, stars).map((star) => (
          <Sprite key={star} of="star" x={(star - (stars - 1) / 2) * 9.5} y={4} size={12} />
        ))}
        <Count of={crates.length} />
      </g>
    ),
    beacons > 0 && (
      <g key="beacon">
        <Sprite of="beacon" size={30} />
        <Count of={beacons} />
      </g>
    ),
    ...(["trap", "hideout"] as const).map((piece) => {
      const owner = built[piece]?.owner;
      return (
        owner && (
          <g key={piece} class={teamOf(owner)}>
            <Sprite of={piece} size={29} />
            <Owner seat={owner} y={11} />
          </g>
        )
      );
    }),
  ];
  return (
    <>
      {terrain === "hq" && (
        <g class={`rl-hq ${home ?? ""} ${taken ? "taken" : ""}`}>
          {home && flags.includes(home) && <Sprite of={`flag-${home}`} x={4} y={-22} size={54} />}
          <Sprite of="hq" />
        </g>
      )}
      {tokens.filter(Boolean).map((token, place) => (
        <g key={place} class="rl-token" transform={`translate(${places[place]})`}>
          {token}
        </g>
      ))}
    </>
  );
}
