import type { JSX } from "preact";
import type { Team } from "../../../rules/reload-ctf/types.ts";
import { type FaceProps, Sprite, TeamShape } from "./Art.tsx";
import { spriteOf } from "./sprites.ts";

interface Props extends FaceProps {
  /** The flag that it carries. */
  flag?: Team;
  /** Turned to the left, flag and all. */
  mirrored?: boolean;
}

/** A character standing on its team's shape, inside an SVG. It is about 84 wide and 124 tall, around the origin. */
export const Figure = ({ id, team, seat, flag, mirrored }: Props): JSX.Element => (
  <g transform={mirrored ? "scale(-1 1)" : undefined}>
    {flag && (
      <g class="rl-carried" transform="translate(52 -42) rotate(6)">
        <path d="M-27 0v84" stroke="#20243d" stroke-width="9" />
        <circle class="rl-loose" cx="4" cy="-16" r="44" />
        <Sprite of={`flag-${flag}`} size={90} />
      </g>
    )}
    <g class={`rl-figure ${team}`}>
      {team &&
        [46, 40].map((y) => (
          <g key={y} transform={`translate(0 ${y}) scale(.86 .44)`}>
            <TeamShape team={team} />
          </g>
        ))}
      <use href={spriteOf("characters", `${id ?? "rookie"}-body`)} stroke="#20243d" stroke-width="2.5" />
      {team && <path d="M-20-4h40v8L0 16-20 4z" fill="var(--team)" stroke="#20243d" stroke-width="2.5" />}
      <use href={spriteOf("characters", id ?? `rookie-${seat?.at(-1) ?? 1}`)} transform="translate(0 -28) scale(.9)" />
    </g>
  </g>
);
