import type { JSX } from "preact";
import type { Side } from "../rules/game.ts";
import { liveryOf } from "./palette.ts";

/** A side's shape in its colour, or with null an official's. */
export function SideMark({ side }: { side: Side | null }): JSX.Element {
  return (
    <svg class={`side-mark ${side ?? "official"}`} viewBox="0 0 20 20" aria-hidden="true">
      <path d={liveryOf(side).shape} />
    </svg>
  );
}
