import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fullTime } from "../../../rules/reload-ctf/pace.ts";
import { texts } from "../texts/table.ts";
import type { Part } from "./controls.ts";

const HURRY_SECONDS = 15;

export function Clock({ table: { match }, deadline }: Part & { deadline: number }): JSX.Element {
  const now = useSignal(match.now());
  useEffect(() => {
    const ticking = setInterval(() => {
      now.value = match.now();
    }, 250);
    return () => clearInterval(ticking);
  }, [match, now]);
  // A clock that waits for the bots' moves to be shown stands at its full time.
  const left = Math.min(fullTime(match.snapshot.value.view), deadline - now.value);
  const seconds = Math.max(0, Math.ceil(left / 1000));
  const minutes = Math.floor(seconds / 60);
  const padded = (count: number): string => `${count % 60}`.padStart(2, "0");
  return (
    <span class={seconds <= HURRY_SECONDS ? "rl-clock hurry" : "rl-clock"} role="timer" aria-label={texts().timeLeft}>
      {minutes < 60 ? `${minutes}:${padded(seconds)}` : `${Math.floor(minutes / 60)} h ${padded(minutes)}`}
    </span>
  );
}
