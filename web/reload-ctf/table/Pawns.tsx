import type { JSX } from "preact";
import { SEATS, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Hex, Seat, View } from "../../../rules/reload-ctf/types.ts";
import { Sprite } from "../board/Art.tsx";
import { Figure } from "../board/Figure.tsx";
import { centreOf } from "../board/geometry.ts";
import type { Part } from "./controls.ts";
import { flagOf } from "./things.ts";

type Stand = [x: number, y: number, scale: number];

/** Where each stands, by how many share the hex. They keep to its front, and leave the back to the HQ and the tokens. */
// biome-ignore format: a row for each crowd
const STANDS: Stand[][] = [
  [[0, 19, 0.5]],
  [[-22, 18, 0.47], [22, 18, 0.47]],
  [[-33, 12, 0.36], [0, 24, 0.36], [33, 12, 0.36]],
  [[-40, 7, 0.3], [-14, 26, 0.3], [14, 26, 0.3], [40, 7, 0.3]],
];
/** One or two with nothing behind them stand in the middle, and bigger. */
// biome-ignore format: as above
const ROOMY: Stand[][] = [
  [[0, 0, 0.66]],
  [[-23, 2, 0.5], [23, 2, 0.5]],
];

function standOf(view: View, seat: Seat, at: Hex): Stand {
  // A carrier stands at one end, so that its flag flies clear of the others.
  const end = (one: Seat): number => ["red", undefined, "blue"].indexOf(flagOf(view, one));
  const crowd = SEATS.filter((other) => view.characters[other].at === at).sort((one, other) => end(one) - end(other));
  const lying = [...view.crates, ...view.traps, ...view.hideouts, ...Object.values(view.flags)];
  const landmarks = view.map.hexes.filter(({ team, portal }) => team || portal);
  const isBare = !view.beacons.includes(at) && ![...lying, ...landmarks].some((one) => one.at === at);
  const stands = (isBare && ROOMY[crowd.length - 1]) || STANDS[crowd.length - 1];
  return stands?.[crowd.indexOf(seat)] as Stand;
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
        if (!at) return null;
        const [x, y] = centreOf(at, table.turned.value);
        const [dx, dy, scale] = standOf(view, seat, at);
        return (
          <g
            key={seat}
            class="rl-pawn"
            data-seat={seat}
            style={{ transform: `translate(${x + dx}px, ${y + dy}px) scale(${scale})` }}
          >
            <g class={stealth ? "rl-body stealthy" : "rl-body"}>
              <ellipse class="rl-shadow" cy="51" rx="44" ry="19" />
              {seat === view.active && <ellipse class="rl-spotlight" cy="44" rx="52" ry="28" />}
              <Figure id={id} team={teamOf(seat)} seat={seat} flag={flagOf(view, seat)} mirrored={dx < 0} />
              {targets?.includes(seat) && (
                <path class="rl-sights" d="M0-60a60 60 0 1 0 .1 0M0-76v28M0 76V48M-76 0h28M76 0H48" />
              )}
              {beacons > 0 && <Sprite of="beacon" x={30} y={40} size={42} />}
              {injuries > 0 && (
                <g key={injuries} class="rl-wounds" transform="translate(-30 36) scale(.8)">
                  <Sprite of="injury" size={66} />
                  <text y="19">{injuries}</text>
                </g>
              )}
            </g>
          </g>
        );
      })}
    </g>
  );
}
