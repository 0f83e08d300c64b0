import type { JSX } from "preact";
import { isOver } from "../../rules/event/fixture.ts";
import { firstRoundAhead, MINUTE_MS, timeOfRound } from "../../rules/event/timetable.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import { timeToGo } from "../match/plans/times.ts";
import { clock } from "../shell/clock.ts";
import { tickingNow } from "../shell/countdown.ts";
import { lastRound, roundName } from "./names.ts";
import { texts } from "./texts.ts";

export interface Slot {
  id: string;
  name: string;
  start: number;
  /** Null where rounds have no set length. */
  end: number | null;
  isBreak?: boolean;
}

/** The rounds and breaks that have a time, in order. */
export function slotsOf(event: EventSnapshot): Slot[] {
  const { timetable } = event;
  const isKnown = event.status !== "gathering" || event.rounds !== null;
  const count = isKnown ? lastRound(event) : 1;
  return Array.from({ length: count }, (_, before) => before + 1).flatMap((round) => {
    const start = timeOfRound(timetable, round);
    if (start === null) return [];
    let end = timetable.roundMinutes && start + timetable.roundMinutes * MINUTE_MS;
    const slots: Slot[] = [
      { id: `round-${round}`, name: isKnown ? roundName(event, round) : texts().round(1), start, end },
    ];
    for (const [index, { afterRound, minutes, name }] of timetable.breaks.entries()) {
      if (afterRound !== round || end === null) continue;
      slots.push({
        id: `break-${index}`,
        name: name || texts().pause,
        start: end,
        end: end + minutes * MINUTE_MS,
        isBreak: true,
      });
      end += minutes * MINUTE_MS;
    }
    return slots;
  });
}

/** The next round whose time has yet to come, unless the organiser has settled all of it already. */
export function roundAhead(event: EventSnapshot): { round: number; at: number } | undefined {
  const { timetable, tables, status } = event;
  const timed = firstRoundAhead(timetable, lastRound(event), clock.now());
  if (!timed || status === "finished") return undefined;
  const round = Math.max(timed, tables.find((table) => !isOver(table))?.round ?? 0);
  const at = timeOfRound(timetable, round);
  return at === null ? undefined : { round, at };
}

/** The server's time, for a component that is to be drawn again as it runs. */
export const useNow = (): number => tickingNow({ match: clock });

export function Countdown({ to }: { to: number }): JSX.Element {
  return (
    <b role="timer" class="ev-countdown">
      {timeToGo(to - useNow())}
    </b>
  );
}
