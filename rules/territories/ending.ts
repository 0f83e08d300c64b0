import { type Result, TEAMS, type Team } from "../game.ts";
import { standDown } from "./conquest.ts";
import { closeChance, inMinutes, type Match } from "./match.ts";
import { inPlay, neutrals, ownedBy, score } from "./territory.ts";
import { dropIdleShuffle } from "./trumps.ts";
import type { Ending, State } from "./types.ts";

export const lockedBy = (state: State, team: Team): number =>
  ownedBy(state, team).filter(({ locked }) => locked).length;

/** [H] Most points, then most locked territories; otherwise the win is shared. */
function winners({ setup, state }: Match): Team[] {
  const points = score(setup, state);
  const lead = points.red - points.blue || lockedBy(state, "red") - lockedBy(state, "blue");
  if (lead === 0) return [...TEAMS];
  return [lead > 0 ? "red" : "blue"];
}

/** [H] Claims made in time are still judged, and when the board is settled a steal under way may finish. */
export function stopPlay(match: Match, reason: Ending): void {
  const { state } = match;
  state.ending = reason;
  for (const team of TEAMS) {
    const { doing } = state.teams[team];
    closeChance(match, team, "too-late");
    if (doing && doing.stage !== "verdict" && reason !== "settled") standDown(match, team);
  }
  if (TEAMS.some((team) => state.teams[team].doing)) match.events.push({ type: "ending", reason });
}

export function finish(match: Match, reason: Result["reason"], won: Team[] = winners(match)): void {
  const { state } = match;
  for (const team of TEAMS) {
    closeChance(match, team, "too-late");
    if (state.teams[team].doing) standDown(match, team);
  }
  if (state.shuffle) state.discards.push("shuffle");
  Object.assign(state, { shuffle: null, pausedAt: null, finishedAt: match.now, result: { winners: won, reason } });
  match.events.push({ type: "finished", winners: won, reason });
}

/** What follows from any change, whoever made it. */
export function review(match: Match): void {
  const { setup, state } = match;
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
    match.events.push({ type: "closing", minutes: setup.closingMinutes });
  }
  if (state.ending && TEAMS.every((team) => !state.teams[team].doing)) finish(match, state.ending);
}
