import type { JSX } from "preact";
import { duration, tickingNow } from "../shell/countdown.ts";
import type { Race } from "./race.ts";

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
