import { dropClaims } from "./claims.ts";
import { liftBarsOnAll, standDown } from "./conquest.ts";
import { finish } from "./ending.ts";
import { closeChance, type Match } from "./match.ts";
import { hasTwoTeams, playing, type Team } from "./teams.ts";
import { chooserFor } from "./trumps.ts";

/** [H] The team keeps its territories. Its trumps are discarded, so that the deck does not run short of them. */
export function leave(match: Match, team: Team, takenOut: boolean): void {
  const { state } = match;
  const side = state.teams[team];
  Object.assign(side, { out: true, heading: null });
  match.events.push({ type: "left", team, takenOut });
  closeChance(match, team, "too-late");
  standDown(match, team);
  state.discards.push(...side.hand.splice(0));
  for (const territory of state.territories) delete territory.bars[team];
  if (playing(state).length === 1) {
    finish(match, "resigned", playing(state));
    return;
  }
  dropClaims(match, (claim) => claim.team === team);
  for (const territory of state.territories) liftBarsOnAll(match, territory);
  if (state.shuffle?.chooser === team) state.shuffle.chooser = chooserFor(match, state.shuffle.by);
}

/** [H] Puts right a slip. The team is idle and has its territories, but its trumps stay discarded. */
export function comeBack({ state, events, now }: Match, team: Team): void {
  Object.assign(state.teams[team], { out: false, since: now });
  events.push({ type: "came-back", team });
}

/** Between two teams nobody plays on, so resigning only gives the result. */
export function resign(match: Match, team: Team): void {
  const others = playing(match.state).filter((other) => other !== team);
  if (hasTwoTeams(match.state)) finish(match, "resigned", others);
  else if (!match.state.teams[team].out) leave(match, team, false);
}
