import type { JSX } from "preact";
import type { Face } from "../../../rules/reload-ctf/types.ts";
import { glossary } from "../texts/glossary.ts";
import { BOX, Sprite } from "./Art.tsx";

/** A null is a die yet to be rolled. */
export type DieFace = Face | "injury" | null;

interface Props {
  face: DieFace;
  /** `space` is an empty action space, and `ghost` a die that is about to fill one. */
  tone?: "red" | "blue" | "space" | "ghost" | "blocked" | "plain";
}

// Each pip is a line of no length with round caps.
const CENTRE = "M0 0h0";
const TWO = "M-22 22h0M22-22h0";
const FOUR = `${TWO}M-22-22h0M22 22h0`;
const PIPS = [CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE];
const QUESTION = "M-15-14c0-20 31-20 31-1C16-3 0-4 0 9M0 28h0";

export function Die({ face, tone = "plain" }: Props): JSX.Element {
  const label = typeof face === "number" ? `${face}` : glossary().faces[face ?? "unrolled"];
  return (
    <svg class={`rl-die ${face === "injury" ? "hurt" : tone}`} viewBox={BOX} role="img" aria-label={label}>
      <rect x="-46" y="-46" width="92" height="92" rx="20" />
      {typeof face === "string" ? (
        <Sprite of={face} size={84} />
      ) : (
        <path d={face ? PIPS[face - 1] : QUESTION} stroke-width={face ? 21 : 12} />
      )}
    </svg>
  );
}

export const Dice = ({ faces, tone }: { faces: readonly DieFace[]; tone?: Props["tone"] }): JSX.Element => (
  <span class="rl-dice">
    {faces.map((face, index) => (
      <Die key={index} face={face} tone={tone} />
    ))}
  </span>
);

export const times = <Item,>(count: number, item: Item): Item[] => Array(count).fill(item);
