import type { Result } from "../../../rules/game.ts";
import { figures } from "../../../rules/territories/figures.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { happenings, type Race } from "../race.ts";
import { texts } from "../texts.ts";

export const ROWS = ["conquests", "steals", "locked", "played", "failures"] as const;

export const tally = ({ match, view }: Race, team: Team): Record<(typeof ROWS)[number], number> => ({
  ...figures(happenings({ match }), team),
  locked: view.teams[team].locked,
});

export const isOnPoints = ({ reason }: Result): boolean => ["time", "host", "settled"].includes(reason);

/** Whether the winner had no more points than the next team that was still playing. */
function wonOnLocks({ view: { teams }, teams: all }: Race, winner: Team): boolean {
  return all.some((team) => team !== winner && !teams[team].out && teams[team].score === teams[winner].score);
}

export function headline({ team, teamName }: Race, { winners: [winner, sharer], reason }: Result<Team>): string {
  const t = texts().result;
  if (reason === "annulled") return t.annulled;
  if (!winner || sharer) return t.shared;
  return winner === team ? t.youWin : t.wins(teamName(winner));
}

/** An event's ruling has no sentence here: `PlayAgain` gives it, for every game. */
export function howItEnded(race: Race, result: Result<Team>): string {
  const t = texts().result;
  const [winner, sharer] = result.winners;
  const reasons: Record<string, string> = { ...t.reasons, ...(race.many && { resigned: t.lastTeam }) };
  const onLocks = isOnPoints(result) && winner && !sharer && wonOnLocks(race, winner);
  return [reasons[result.reason], onLocks && t.onLocks].filter(Boolean).join(" ");
}
