import type { Ranking, Result } from "../game.ts";
import { rankBy } from "../ranking.ts";
import { forgetOldClaims, waiting } from "./claims.ts";
import { standDown, voidClaims } from "./conquest.ts";
import { closeChance, inMinutes, type Match, milliseconds, resume, stopsAt } from "./match.ts";
import { TEAMS, type Team } from "./teams.ts";
import { inPlay, neutrals, ownedBy, score } from "./territory.ts";
import { dropIdleShuffle } from "./trumps.ts";
import { ENDINGS, type Ending, type Setup, type State } from "./types.ts";

export const lockedBy = (state: State, team: Team): number =>
  ownedBy(state, team).filter(({ locked }) => locked).length;

/** [H] Most points, then most locked territories; otherwise a place is shared. */
function byBoard(setup: Setup, state: State): Ranking<Team> {
  const points = score(setup, state);
  return rankBy(TEAMS, (team) => [points[team], lockedBy(state, team)]);
}

const winners = ({ setup, state }: Match): Team[] => byBoard(setup, state)[0] as Team[];

export function ranking(setup: Setup, state: State): Ranking<Team> {
  const { result } = state;
  return result ? rankBy(TEAMS, (team) => [Number(result.winners.includes(team))]) : byBoard(setup, state);
}

const isUndecided = (state: State): boolean =>
  waiting(state).length > 0 || TEAMS.some((team) => state.teams[team].doing);

/** [H] Claims made in time are still judged, and when the board is settled a steal under way may finish. */
export function stopPlay(match: Match, reason: Ending): void {
  const { state } = match;
  state.ending = reason;
  for (const team of TEAMS) {
    const { doing } = state.teams[team];
    closeChance(match, team, "too-late");
    if (doing && doing.stage !== "verdict" && reason !== "settled") standDown(match, team);
  }
  if (isUndecided(state)) match.events.push({ type: "ending", reason });
}

export function finish(match: Match, reason: Result["reason"], won: Team[] = winners(match)): void {
  const { state } = match;
  for (const team of TEAMS) {
    closeChance(match, team, "too-late");
    if (state.teams[team].doing) standDown(match, team);
  }
  voidClaims(match, () => true);
  if (state.shuffle) state.discards.push("shuffle");
  resume(match);
  Object.assign(state, { shuffle: null, finishedAt: state.finishedAt ?? match.now, result: { winners: won, reason } });
  match.events.push({ type: "finished", winners: won, reason });
}

/** [H] A correction after the end never restarts play. It changes the winners, if it was the board that decided them. */
export function recount(match: Match): void {
  const { state } = match;
  if (!state.result) return;
  state.corrected = true;
  const result = { ...state.result, winners: winners(match) };
  if (!ENDINGS.some((ending) => ending === result.reason)) return;
  if (String(result.winners) === String(state.result.winners)) return;
  state.result = result;
  match.events.push({ type: "finished", ...result, corrected: true });
}

/** What follows from any change, whoever made it. */
export function review(match: Match): void {
  const { setup, state } = match;
  forgetOldClaims(state);
  if (state.result) return;
  dropIdleShuffle(match);
  if (neutrals(state).length > 0) {
    // A correction can bring a neutral territory back.
    state.closesAt = null;
    if (state.ending === "settled") state.ending = null;
  } else if (inPlay(state).every(({ locked }) => locked)) {
    state.ending ??= "settled";
  } else if (state.closesAt === null && !state.ending) {
    state.closesAt = inMinutes(match, setup.closingMinutes);
    match.events.push({ type: "closing", minutes: (stopsAt(state) - match.now) / milliseconds(1) });
  }
  if (state.ending && !isUndecided(state)) finish(match, state.ending);
}
