import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { duration } from "./format.ts";
import type { Race } from "./race.ts";

let ticker: ReturnType<typeof setInterval> | undefined;
const tick = signal(0, {
  watched: () => {
    ticker = setInterval(() => tick.value++, 500);
  },
  unwatched: () => clearInterval(ticker),
});

/** The server's time. A component that calls this is drawn again twice a second. */
export function tickingNow({ match }: Race): number {
  tick.value;
  return match.now();
}

export const timeLeft = (race: Race, until: number): number =>
  until - (race.view.finishedAt ?? race.view.pausedAt ?? tickingNow(race));

const URGENT_MS = 20_000;

export function Countdown({ race, until }: { race: Race; until: number }): JSX.Element {
  const left = timeLeft(race, until);
  return (
    <span class={`tr-countdown ${left < URGENT_MS ? "urgent" : ""}`} role="timer">
      {duration(left)}
    </span>
  );
}
