import { CLOCKS } from "./numbers.ts";
import { playbackOf } from "./pace.ts";
import type { Play } from "./play.ts";
import { SEATS, teammateOf } from "./seats.ts";
import type { Seat, State } from "./types.ts";

export function waitingFor({ phase, active, characters }: State): Seat[] {
  if (phase === "set-up") return SEATS.filter((seat) => characters[seat].candidates || characters[seat].offer);
  if (active === null) return [];
  return [phase === "adjust" ? teammateOf(active) : active];
}

/** [H] A clock that a bot's move starts waits until the moves before it have been shown. */
const startOfClock = ({ state, moment }: Play): number => Math.max(moment.now, (moment.byBot && state.shownAt) || 0);

/** Called once the move is made. Whoever makes one in person has seen all that came before it. */
export function allowForPlayback(play: Play): void {
  const { setup, state, events } = play;
  if (setup.clock !== "live" || (state.turn === 0 && state.overdue.length === 0)) return;
  state.shownAt = startOfClock(play) + playbackOf(events);
}

export function startClock(play: Play, wait: keyof typeof CLOCKS.live): void {
  const { clock } = play.setup;
  play.state.deadline = clock === "none" ? null : startOfClock(play) + CLOCKS[clock][wait];
}

/** The turn's clock stands still while a teammate adjusts on a clock of their own. */
export function pauseTurnClock(play: Play): void {
  const { state, moment } = play;
  state.timeLeft = state.deadline === null ? null : state.deadline - moment.now;
  startClock(play, "adjust");
}

export function resumeTurnClock(play: Play): void {
  const { state } = play;
  state.deadline = state.timeLeft === null ? null : startOfClock(play) + state.timeLeft;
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
