import type { JSX } from "preact";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Seat, View } from "../../../rules/reload-ctf/types.ts";
import { Head, Sprite } from "../board/Art.tsx";
import { centreOf, type Point } from "../board/geometry.ts";
import type { Part } from "./controls.ts";
import { flagOf } from "./things.ts";

/** By how many share the hex: a pawn's scale, and the radius of the ring they stand in. */
const HUDDLES: Point[] = [
  [0.54, 0],
  [0.44, 20],
  [0.39, 22],
  [0.36, 25],
];

function placement(view: View, seat: Seat, at: string, turned: boolean): string {
  const crowd = SEATS.filter((other) => view.characters[other].at === at);
  const [scale, ring] = HUDDLES[crowd.length - 1] ?? [1, 0];
  const angle = Math.PI * (1 + (2 * crowd.indexOf(seat) + (crowd.length > 2 ? 0.5 : 0)) / crowd.length);
  const [x, y] = centreOf(at, turned);
  return `translate(${x + ring * Math.cos(angle)}px, ${y + ring * Math.sin(angle) - 7}px) scale(${scale})`;
}

export function Pawns({ table }: Part): JSX.Element {
  const view = table.view.value;
  const targets = table.turn.value?.actions.flatMap((one) =>
    one.type === "shoot" || one.type === "close" ? one.target : [],
  );
  return (
    <g>
      {SEATS.map((seat) => {
        const { id, at, injuries, stealth, beacons } = view.characters[seat];
        const flag = flagOf(view, seat);
        return (
          at && (
            <g
              key={seat}
              class="rl-pawn"
              data-seat={seat}
              style={{ transform: placement(view, seat, at, table.turned.value) }}
            >
              <g class={stealth ? "rl-body stealthy" : "rl-body"}>
                <ellipse class="rl-shadow" cy="44" rx="42" ry="14" />
                {seat === view.active && <circle class="rl-spotlight" r="62" />}
                {flag && <Sprite of={`flag-${flag}`} x={2} y={-62} size={84} />}
                <Head id={id} team={teamOf(seat)} seat={seat} />
                {targets?.includes(seat) && (
                  <path class="rl-sights" d="M0-60a60 60 0 1 0 .1 0M0-76v28M0 76V48M-76 0h28M76 0H48" />
                )}
                {beacons > 0 && <Sprite of="beacon" x={28} y={30} size={44} />}
                {injuries > 0 && (
                  <g key={injuries} class="rl-wounds" transform="translate(-22 28) scale(.85)">
                    <Sprite of="injury" size={66} />
                    <text y="19">{injuries}</text>
                  </g>
                )}
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}
