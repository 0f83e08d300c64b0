import type { Timetable } from "./types.ts";

export const MINUTE_MS = 60_000;

export const NO_TIMETABLE: Timetable = { startsAt: null, roundMinutes: null, breaks: [], graceMinutes: null };

/** The earliest that a round may start, if the timetable says. */
export function timeOfRound({ startsAt, roundMinutes, breaks }: Timetable, round: number): number | null {
  if (startsAt === null || (round > 1 && roundMinutes === null)) return null;
  const resting = breaks.reduce((sum, { afterRound, minutes }) => sum + (afterRound < round ? minutes : 0), 0);
  return startsAt + ((round - 1) * (roundMinutes ?? 0) + resting) * MINUTE_MS;
}

/** The first of this many rounds whose time has not come, if there is one. No later round may start either. */
export function firstRoundAhead(timetable: Timetable, rounds: number, now: number): number | undefined {
  for (let round = 1; round <= rounds; round++) if ((timeOfRound(timetable, round) ?? 0) > now) return round;
  return undefined;
}
