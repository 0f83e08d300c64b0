import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { duration } from "./format.ts";
import type { Table } from "./table.ts";

let ticker: ReturnType<typeof setInterval> | undefined;
const tick = signal(0, {
  watched: () => {
    ticker = setInterval(() => tick.value++, 500);
  },
  unwatched: () => clearInterval(ticker),
});

/** The server's time. A component that calls this is drawn again twice a second. */
export function tickingNow({ match }: Table): number {
  tick.value;
  return match.now();
}

export const timeLeft = (table: Table, until: number): number =>
  until - (table.view.finishedAt ?? table.view.pausedAt ?? tickingNow(table));

const URGENT_MS = 20_000;

export function Countdown({ table, until }: { table: Table; until: number }): JSX.Element {
  const left = timeLeft(table, until);
  return (
    <span class={`tr-countdown ${left < URGENT_MS ? "urgent" : ""}`} role="timer">
      {duration(left)}
    </span>
  );
}
