import { judge, waiting } from "./claims.ts";
import { fail } from "./conquest.ts";
import { stopPlay } from "./ending.ts";
import { closeChance, type Match, takeAtRandom, waitsForShuffle } from "./match.ts";
import { type Team, teamsIn } from "./teams.ts";
import { named, neutrals, revealed } from "./territory.ts";
import { finishShuffle } from "./trumps.ts";
import type { State } from "./types.ts";

export interface Clock {
  /** In match time. */
  at: number;
  /**
   * The team whose own attempt this clock ends, which makes whatever it had queued stale. A verdict or a choice made in
   * a team's place names nobody, since that team's own attempt goes on.
   */
  actor?: Team;
  /** To be called with the match whose state the clock was read from. */
  ring(match: Match): void;
}

function* matchClocks(state: State): Generator<Clock> {
  if (!state.ending || state.ending === "settled") yield { at: state.endsAt, ring: (match) => stopPlay(match, "time") };
  if (!state.ending && state.closesAt !== null)
    yield { at: state.closesAt, ring: (match) => stopPlay(match, "settled") };
  for (const claim of waiting(state)) {
    if (claim.deadline === null) continue;
    yield { at: claim.deadline, ring: (match) => judge(match, claim, true, "clock") };
  }
  if (state.shuffle) {
    const ring = (match: Match): void => finishShuffle(match, takeAtRandom(neutrals(state), match.random), true);
    yield { at: state.shuffle.deadline, ring };
  }
}

function* teamClocks(state: State, team: Team): Generator<Clock> {
  const { doing, chance } = state.teams[team];
  if (doing && doing.deadline !== null)
    yield { at: doing.deadline, actor: team, ring: (match) => fail(match, team, "time") };
  if (chance && !waitsForShuffle(state)) {
    const ring = (match: Match): void => {
      closeChance(match, team, "too-late");
      match.events.push({ type: "chance-passed", team, ...named(match.setup, revealed(state, chance.territory)) });
    };
    yield { at: chance.deadline, ring };
  }
  for (const territory of state.ending ? [] : state.territories) {
    const at = territory.bars[team];
    if (at === undefined) continue;
    const ring = (match: Match): void => {
      delete territory.bars[team];
      match.events.push({ type: "bar-lifted", team, ...named(match.setup, territory) });
    };
    yield { at, ring };
  }
}

/** [H] A pause stops every clock. Of two that end together, the match's own rings first. */
export function nextClock(state: State): Clock | undefined {
  if (state.result || state.pausedAt !== null) return undefined;
  const running = [...matchClocks(state), ...teamsIn(state).flatMap((team) => [...teamClocks(state, team)])];
  return running.sort((a, b) => a.at - b.at)[0];
}
