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

// Numerals can be read at a size where pips cannot be counted. They are strokes, so that they need no font.
const NUMERALS = [
  "M-12-15L5-27V27",
  "M-17-14c2-19 35-18 33 2C15 0-8 12-17 27h35",
  "M-16-27h31L-3-5c28-2 27 33 0 33q-10 0-15-7",
  "M9 27V-27L-21 12h42",
  "M16-27h-27l-3 23c38-12 42 32 11 32q-9 0-14-6",
];
const QUESTION = "M-15-14c0-20 31-20 31-1C16-3 0-4 0 9M0 28h0";

export function Die({ face, tone = "plain" }: Props): JSX.Element {
  const label = typeof face === "number" ? `${face}` : glossary().faces[face ?? "unrolled"];
  return (
    <svg class={`rl-die ${face === "injury" ? "hurt" : tone}`} viewBox={BOX} role="img" aria-label={label}>
      <rect x="-46" y="-46" width="92" height="92" rx="20" />
      {typeof face === "string" ? (
        <Sprite of={face} size={84} />
      ) : (
        <path d={face ? NUMERALS[face - 1] : QUESTION} stroke-width="14" stroke-linejoin="round" />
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
