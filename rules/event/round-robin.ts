import { AWAY, HOME } from "./corners.ts";
import { league } from "./fixture.ts";
import type { Pairing, Played, Progress } from "./types.ts";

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

export const roundRobin = (teams: number, progress: readonly Progress[]): Played[] => league(pairings(teams), progress);
