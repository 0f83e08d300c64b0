import { withCountedScore } from "./fixture.ts";
import { knockout } from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";
import type { EventFormat, Played, Progress } from "./types.ts";

/** Every table of an event, given what has happened at each so far. Their number and order never change. */
export const schedule = (format: EventFormat, teams: number, progress: readonly Progress[] = []): Played[] =>
  (format === "knockout" ? knockout : roundRobin)(teams, progress.map(withCountedScore));
