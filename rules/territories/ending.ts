import type { Ranking, Result } from "../game.ts";
import { rankBy } from "../ranking.ts";
import { forgetOldClaims, waiting } from "./claims.ts";
import { standDown, voidClaims } from "./conquest.ts";
import { closeChance, inMinutes, type Match, milliseconds, resume, stopsAt } from "./match.ts";
import { type Team, teamsIn } from "./teams.ts";
import { inPlay, neutrals, ownedBy, pointsOf } from "./territory.ts";
import { dropIdleShuffle } from "./trumps.ts";
import { ENDINGS, type Ending, type Setup, type State } from "./types.ts";

export const lockedBy = (state: State, team: Team): number =>
  ownedBy(state, team).filter(({ locked }) => locked).length;

/** [H] Teams still playing come first, then most points, then most locked territories; otherwise a place is shared. */
const meritOf = (setup: Setup, state: State, team: Team): number[] => [
  Number(!state.teams[team].out),
  pointsOf(setup, state, team),
  lockedBy(state, team),
];

const winners = ({ setup, state }: Match): Team[] =>
  rankBy(teamsIn(state), (team) => meritOf(setup, state, team))[0] as Team[];

/** The winners share the first place whatever the board says, and an annulled match separates nobody. */
export function ranking(setup: Setup, state: State): Ranking<Team> {
  const won = state.result?.winners;
  if (won?.length === 0) return [teamsIn(state)];
  return rankBy(teamsIn(state), (team) => (won?.includes(team) ? [1] : [0, ...meritOf(setup, state, team)]));
}

const isUndecided = (state: State): boolean =>
  waiting(state).length > 0 || teamsIn(state).some((team) => state.teams[team].doing);

/** [H] Claims made in time are still judged, and when the board is settled a steal under way may finish. */
export function stopPlay(match: Match, reason: Ending): void {
  const { state } = match;
  state.ending = reason;
  for (const team of teamsIn(state)) {
    const { doing } = state.teams[team];
    closeChance(match, team, "too-late");
    state.teams[team].heading = null;
    if (doing && doing.stage !== "verdict" && reason !== "settled") standDown(match, team);
  }
  if (isUndecided(state)) match.events.push({ type: "ending", reason });
}

export function finish(match: Match, reason: Result["reason"], won: Team[] = winners(match)): void {
  const { state } = match;
  for (const team of teamsIn(state)) {
    closeChance(match, team, "too-late");
    state.teams[team].heading = null;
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
