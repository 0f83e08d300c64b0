import type { JSX } from "preact";
import type { Team } from "../rules/game.ts";

/** Teams differ in shape as well as colour: red is a diamond and blue a circle. */
export function TeamMark({ team }: { team: Team | null }): JSX.Element {
  return (
    <svg class={`team-mark ${team ?? "official"}`} viewBox="0 0 20 20" aria-hidden="true">
      {team === "red" && <path d="M10 .5 19.5 10 10 19.5.5 10z" />}
      {team === "blue" && <circle cx="10" cy="10" r="8.5" />}
      {team === null && <path d="M10 1l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V4z" />}
    </svg>
  );
}
