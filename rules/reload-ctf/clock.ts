import { CLOCKS } from "./numbers.ts";
import type { Play } from "./play.ts";
import { SEATS, teammateOf } from "./seats.ts";
import type { Seat, State } from "./types.ts";

export function waitingFor({ phase, active, characters }: State): Seat[] {
  if (phase === "set-up") return SEATS.filter((seat) => characters[seat].candidates || characters[seat].offer);
  if (active === null) return [];
  return [phase === "adjust" ? teammateOf(active) : active];
}

export function startClock({ setup, state, moment }: Play, wait: keyof typeof CLOCKS.live): void {
  state.deadline = setup.clock === "none" ? null : moment.now + CLOCKS[setup.clock][wait];
}

/** The turn's clock stands still while a teammate adjusts on a clock of their own. */
export function pauseTurnClock(play: Play): void {
  const { state, moment } = play;
  state.timeLeft = state.deadline === null ? null : state.deadline - moment.now;
  startClock(play, "adjust");
}

export function resumeTurnClock({ state, moment }: Play): void {
  state.deadline = state.timeLeft === null ? null : moment.now + state.timeLeft;
  state.timeLeft = null;
  state.overdue = state.overdue.filter((seat) => seat === state.active);
}

/** Gives the seats that ran out of time. */
export function timeOut({ state, events }: Play): Seat[] {
  const seats = waitingFor(state);
  state.deadline = null;
  state.overdue = [...state.overdue, ...seats];
  events.push({ type: "timeout", seats, phase: state.phase });
  return seats;
}
