import { AWAY, HOME } from "./corners.ts";
import { league, withCountedScore } from "./fixture.ts";
import { knockout } from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";
import { type Draw, type EventFormat, FEWEST_TEAMS, type Played, type Progress } from "./types.ts";

/** The formats work with places among the seeds, and everything else with the teams' own numbers. */
function seated(seeds: number[], format: typeof knockout, progress: readonly Progress[]): Played[] {
  const teamAt = (place: number | null): number | null => seeds[place ?? -1] ?? null;
  const tables = seeds.length < FEWEST_TEAMS ? [] : format(seeds.length, progress);
  return tables.map((table) => ({ ...table, [HOME]: teamAt(table[HOME]), [AWAY]: teamAt(table[AWAY]) }));
}

/** Every table of an event, given what has happened at each. Once play has begun, tables are only ever added. */
export function schedule(
  format: EventFormat,
  { seeds, pairings = [], cut = [] }: Draw,
  progress: readonly Progress[] = [],
): Played[] {
  const counted = progress.map(withCountedScore);
  if (format !== "swiss") return seated(seeds, format === "knockout" ? knockout : roundRobin, counted);
  const rounds = pairings.at(-1)?.round ?? 0;
  const finals = seated(cut, knockout, counted.slice(pairings.length)).map((table) => ({
    ...table,
    round: rounds + table.round,
    next: table.next === null ? null : pairings.length + table.next,
    cut: true as const,
  }));
  return [...league(pairings, counted), ...finals];
}
