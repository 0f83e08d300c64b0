import { AWAY, type Corner, HOME } from "./corners.ts";
import { teamsAt, UNPLAYED } from "./fixture.ts";
import type { Fixture, Played, Progress, TableStatus } from "./types.ts";

type Pairing = Pick<Fixture, "round" | Corner>;

const pair = (round: number, home: number | null, away: number | null): Pairing => ({
  round,
  [HOME]: home,
  [AWAY]: away,
});

/** The circle method: one team stays put while the rest turn. With an odd number, meeting the fixed place is a bye. */
function pairings(teams: number): Pairing[] {
  const turning = teams % 2 === 0 ? teams - 1 : teams;
  const fixed = turning < teams ? turning : null;
  const all: Pairing[] = [];
  for (let turn = 0; turn < turning; turn++) {
    const round = turn + 1;
    for (let reach = 1; reach * 2 < turning; reach++) {
      const [ahead, behind] = [(turn + reach) % turning, (turn - reach + turning) % turning];
      all.push(reach % 2 === 1 ? pair(round, ahead, behind) : pair(round, behind, ahead));
    }
    all.push(fixed === null || turn % 2 === 0 ? pair(round, turn, fixed) : pair(round, fixed, turn));
  }
  return all;
}

/** A table opens as soon as its own two teams are free, without waiting for the rest of the round. */
export function roundRobin(teams: number, progress: readonly Progress[]): Played[] {
  const tables = pairings(teams).map((pairing, index) => ({ ...pairing, ...(progress[index] ?? UNPLAYED) }));
  const busy = new Set(tables.filter(({ match, result }) => match && !result).flatMap(teamsAt));
  function statusOf(table: Pairing & Progress): TableStatus {
    if (table[AWAY] === null) return "bye";
    if (table.result) return "finished";
    if (table.match) return "playing";
    const free = teamsAt(table).every((team) => !busy.has(team));
    for (const team of teamsAt(table)) busy.add(team);
    return free ? "open" : "waiting";
  }
  return tables.map((table) => ({ ...table, status: statusOf(table), next: null }));
}
