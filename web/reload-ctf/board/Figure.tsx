import type { JSX } from "preact";
import type { Team } from "../../../rules/reload-ctf/types.ts";
import { type FaceProps, faceOf, Sprite, TeamShape } from "./Art.tsx";
import { spriteOf } from "./sprites.ts";

interface Props extends FaceProps {
  /** The flag that it carries. */
  flag?: Team;
  /** Its hands and the flag are on the other side. */
  mirrored?: boolean;
}

/** A character standing on its team's shape, inside an SVG. It is about 84 wide and 136 tall, around the origin. */
export function Figure({ id, team, seat, flag, mirrored }: Props): JSX.Element {
  // The head is never mirrored, because a rookie's helmet has a number on it.
  const facing = `scale(${mirrored ? -1 : 1} 1)`;
  const drawing = (outline: string): JSX.Element => (
    <g class={outline}>
      <use href={spriteOf("characters", `${id ?? "rookie"}-body`)} transform={facing} />
      {team && <path d="M-20-4h40v10L0 20-20 6z" fill="var(--team)" />}
      <use href={faceOf(id, seat)} transform="translate(0 -27) scale(.88)" />
    </g>
  );
  return (
    <>
      {flag && (
        <g class="rl-carried" transform={`${facing} translate(62 -22) rotate(16) scale(.88)`}>
          <path d="M-28-42q18-8 34 0t36 0v48q-20 8-36 0t-34 0v64z" stroke="#ffe14d" stroke-width="18" />
          <Sprite of={`flag-${flag}`} />
        </g>
      )}
      {/* The halo and the rim show only at the edges, where they set the figure off from the scenery. */}
      <g class={`rl-figure ${team ?? ""}`}>
        {drawing("rl-halo")}
        {team &&
          [48, 42].map((y) => (
            <g key={y} transform={`translate(0 ${y}) scale(.86 .44)`}>
              <TeamShape team={team} />
            </g>
          ))}
        {drawing("rl-rim")}
        {drawing("rl-inked")}
      </g>
    </>
  );
}
