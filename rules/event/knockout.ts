import { AWAY, HOME } from "./corners.ts";
import { goesOn, hasBegun, UNPLAYED } from "./fixture.ts";
import { type Played, type Progress, SETTLED, type TableStatus } from "./types.ts";

/** Seeds from the top of the bracket down, so that the first two can meet only in the final. */
function seeds(size: number): number[] {
  return size === 1 ? [0] : seeds(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** A place in the bracket: a team, null if nobody will come, and undefined while that is not known. */
type Place = number | null | undefined;

function statusOf(home: Place, away: Place, progress: Progress): TableStatus {
  const { result } = progress;
  if (home === undefined || away === undefined) return "waiting";
  if (home === null || away === null) return "bye";
  if (!result) return hasBegun(progress) ? "playing" : "open";
  // Only the organiser can put both teams out.
  return result.winners.length === 1 || result.reason === SETTLED ? "finished" : "tied";
}

/** The bracket, round by round. The first teams of the list get the byes. */
export function knockout(teams: number, progress: readonly Progress[]): Played[] {
  const size = 2 ** Math.ceil(Math.log2(teams));
  const places: Place[] = seeds(size).map((seed) => (seed < teams ? seed : null));
  const tables: Played[] = [];
  for (let index = 0; index < size - 1; index++) {
    const [home, away] = [places[2 * index], places[2 * index + 1]];
    const happened = progress[index] ?? UNPLAYED;
    const table: Played = {
      round: Math.log2(size) - Math.floor(Math.log2(size - 1 - index)),
      [HOME]: home ?? null,
      [AWAY]: away ?? null,
      ...happened,
      status: statusOf(home, away, happened),
      next: index === size - 2 ? null : size / 2 + Math.floor(index / 2),
    };
    tables.push(table);
    places.push(goesOn(table));
  }
  return tables;
}
