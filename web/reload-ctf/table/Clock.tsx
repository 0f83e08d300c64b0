import type { JSX } from "preact";
import { fullTime } from "../../../rules/reload-ctf/pace.ts";
import { duration, tickingNow } from "../../shell/countdown.ts";
import { texts } from "../texts/table.ts";
import type { Part } from "./controls.ts";

const HURRY_MS = 15_000;

export function Clock({ table, deadline }: Part & { deadline: number }): JSX.Element {
  // A clock that waits for the bots' moves to be shown stands at its full time.
  const left = Math.min(fullTime(table.match.snapshot.value.view), deadline - tickingNow(table));
  return (
    <span class={left <= HURRY_MS ? "rl-clock hurry" : "rl-clock"} role="timer" aria-label={texts().timeLeft}>
      {/* With hours to go, the seconds would only fidget. */}
      {duration(left).replace(/:(\d\d):\d\d/, " h $1")}
    </span>
  );
}
