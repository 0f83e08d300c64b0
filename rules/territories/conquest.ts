import { cardOnTable, draw } from "./deck.ts";
import type { Failure } from "./events.ts";
import { closeChance, hasStopped, inMinutes, type Match, milliseconds, setDoing, setOff } from "./match.ts";
import { playing, type Team, teamsIn } from "./teams.ts";
import { hintMinutesOf, named, onBoard, revealed, revealOne } from "./territory.ts";
import type { Claim, Doing, Revealed } from "./types.ts";

/** For a team that is known not to be idle. */
export function attemptOf({ state }: Match, team: Team): { doing: Doing; territory: Revealed } {
  const { doing } = state.teams[team];
  if (!doing) throw new Error(`Team ${team} is idle`);
  return { doing, territory: revealed(state, doing.territory) };
}

export function travel(match: Match, team: Team, territory: Revealed): void {
  const side = match.state.teams[team];
  closeChance(match, team, "too-late");
  if (side.doing?.stage === "verdict") side.heading = territory.id;
  else setOff(match, team, territory.id);
  match.events.push({ type: "travelled", team, ...named(match.setup, territory) });
}

/** [H] Changing one's mind is free, but giving up a challenge or turning back from a steal is a failure. */
export function cancel(match: Match, team: Team): void {
  const side = match.state.teams[team];
  const { doing } = attemptOf(match, team);
  if (!side.heading && (doing.steal || doing.stage === "challenge")) {
    fail(match, team, "gave-up");
    return;
  }
  const territory = revealed(match.state, side.heading ?? doing.territory);
  if (side.heading) side.heading = null;
  else standDown(match, team);
  match.events.push({ type: "turned-back", team, ...named(match.setup, territory) });
}

export function begin(match: Match, team: Team, arrived: boolean): void {
  const { setup, state } = match;
  const { doing, territory } = attemptOf(match, team);
  const unverified = setup.arrivalMetres > 0 && onBoard(setup, territory).lat !== undefined && !arrived;
  const deadline = inMinutes(match, setup.challengeMinutes);
  // A team that moved on can arrive with its Second Chance window still open.
  closeChance(match, team, "too-late");
  setDoing(match, team, { ...doing, stage: "challenge", unverified, deadline });
  Object.assign(state.teams[team], { lastAt: territory.id, arrived });
  if (!territory.readBy.includes(team)) territory.readBy.push(team);
  match.events.push({ type: "began", team, steal: doing.steal, unverified, ...named(setup, territory) });
}

/** [H] A code proves where the team is, so it need not have said that it was going there. */
export function scan(match: Match, team: Team, territory: Revealed): void {
  if (match.state.teams[team].doing?.territory !== territory.id) travel(match, team, territory);
  begin(match, team, true);
}

/** [H] A hint is paid for once. It never takes the clock's last tenth, so asking cannot itself fail the team. */
export function takeHint(match: Match, team: Team): void {
  const { setup, now } = match;
  const { doing, territory } = attemptOf(match, team);
  const deadline = doing.deadline ?? now;
  const spare = Math.max(0, deadline - inMinutes(match, setup.challengeMinutes / 10));
  const cost = Math.min(spare, milliseconds(hintMinutesOf(setup, onBoard(setup, territory))));
  doing.deadline = deadline - cost;
  territory.hinted = [...(territory.hinted ?? []), team];
  match.events.push({ type: "hinted", team, minutes: cost / milliseconds(1), ...named(setup, territory) });
}

/**
 * Ends the team's attempt: it is idle, or travelling if it had moved on. The card it had on the table goes to the
 * discards, or back to its hand.
 */
export function standDown(match: Match, team: Team, cardTo: "discards" | "hand" = "discards"): void {
  const { state } = match;
  const side = state.teams[team];
  const card = cardOnTable(side.doing);
  if (card) (cardTo === "hand" ? side.hand : state.discards).push(card);
  if (side.heading) setOff(match, team, side.heading);
  else setDoing(match, team, null);
  side.heading = null;
}

export function voidClaims({ state }: Match, which: (claim: Claim) => boolean): void {
  for (const claim of state.claims) {
    if (claim.status === "waiting" && which(claim)) claim.status = "void";
  }
}

/** [H] The territory is no longer what it was: whoever was going for it becomes idle at no cost. */
export function interrupt(match: Match, territory: Revealed, cardTo: "discards" | "hand" = "discards"): void {
  voidClaims(match, (claim) => claim.territory === territory.id);
  for (const team of teamsIn(match.state)) {
    const side = match.state.teams[team];
    if (side.chance?.territory === territory.id) closeChance(match, team, "not-neutral");
    if (side.heading === territory.id) side.heading = null;
    else if (side.doing?.territory === territory.id) standDown(match, team, cardTo);
    else continue;
    match.events.push({ type: "interrupted", team, ...named(match.setup, territory) });
  }
}

/** [I] A conquest draws a trump and reveals a territory. [P] A steal does neither, and locks. */
export function conquer(match: Match, team: Team, territory: Revealed): void {
  const { setup, state } = match;
  const from = territory.owner;
  const steal = from !== null;
  if (state.teams[team].doing?.territory === territory.id) standDown(match, team);
  Object.assign(territory, { owner: team, locked: steal, bars: {} });
  const { points } = onBoard(setup, territory);
  match.events.push({ type: "conquered", team, steal, points, ...(from && { from }), ...named(setup, territory) });
  interrupt(match, territory);
  if (!state.teams[team].chance) state.teams[team].noChance = "no-failure";
  // Once play has stopped, a reveal would only spoil a board that may be used again.
  if (steal || hasStopped(state)) return;
  draw(match, team);
  revealOne(match);
}

export function fail(match: Match, team: Team, cause: Failure, answer: string | null = null): void {
  const { setup, state } = match;
  const side = state.teams[team];
  const { doing, territory } = attemptOf(match, team);
  standDown(match, team);
  match.events.push({ type: "failed", team, steal: doing.steal, cause, answer, ...named(setup, territory) });
  if (doing.steal) {
    side.noChance = "after-steal";
    return;
  }
  bar(match, team, territory);
  if (doing.secondChance) side.noChance = "after-second-attempt";
  else if (!state.ending) {
    side.chance = { territory: territory.id, deadline: inMinutes(match, setup.secondChanceMinutes) };
  }
}

/** [H] A failure bars the team, unless every other team still playing is barred too: then none is. */
export function bar(match: Match, team: Team, territory: Revealed): void {
  if (match.state.result || match.state.teams[team].out) return;
  territory.bars[team] = inMinutes(match, match.setup.barMinutes);
  liftBarsOnAll(match, territory, team);
}

/** Lifts the bars if they keep out every team still playing. The team that has just failed never felt its own. */
export function liftBarsOnAll(match: Match, territory: Revealed, justFailed?: Team): void {
  const teams = playing(match.state);
  if (!teams.every((team) => team in territory.bars)) return;
  territory.bars = {};
  for (const team of teams) {
    if (team !== justFailed) match.events.push({ type: "bar-lifted", team, ...named(match.setup, territory) });
  }
}
