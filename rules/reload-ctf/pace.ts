import type { Typed } from "../game.ts";
import { CLOCKS } from "./numbers.ts";
import type { View } from "./types.ts";

/** Milliseconds for which a screen shows an event before the next move. A clock allows for them. */
const DWELL: Partial<Record<string, number>> = {
  timeout: 4000,
  capture: 2600,
  "trap-sprung": 2400,
  blast: 2400,
  reload: 1700,
  "flag-taken": 1500,
  "flag-returned": 1500,
  "end-turn": 900,
};
export const PLAIN_DWELL = 700;

/** A fight's outcome stays up longer for those who were in it. */
export const FIGHT = { rolling: 2300, reading: 2900, studying: 6000 };

export const dwellOf = (events: readonly Typed[], plain = PLAIN_DWELL): number =>
  Math.max(0, ...events.map(({ type }) => DWELL[type] ?? plain));

/** Every hex of a route but the last, each of which a screen shows by itself. */
export const stridesOf = <Event extends Typed>(events: readonly Event[]): Extract<Event, { type: "run" }>[] =>
  events.filter((event): event is Extract<Event, { type: "run" }> => event.type === "run").slice(0, -1);

/** The longest that any screen takes to play one move out. */
export const playbackOf = (events: readonly Typed[]): number =>
  events.some(({ type }) => type === "fight")
    ? FIGHT.rolling + FIGHT.studying
    : stridesOf(events).length * PLAIN_DWELL + dwellOf(events);

/** What the running clock reads until it starts. */
export const fullTime = ({ clock, phase }: View): number =>
  clock === "none" ? 0 : CLOCKS[clock][phase === "set-up" || phase === "adjust" ? phase : "turn"];
