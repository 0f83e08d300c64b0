import { asKept, findClaim, isRight, needsVerdict, waiting } from "./claims.ts";
import { waitsForShuffle } from "./match.ts";
import type { Code } from "./refusals.ts";
import { judgeOf, teamOf } from "./rights.ts";
import { hasTwoTeams, type Team, teamsIn } from "./teams.ts";
import {
  findByCode,
  findInPlay,
  inPlay,
  isTyped,
  needsCode,
  neutrals,
  onBoard,
  revealed,
  thiefAt,
} from "./territory.ts";
import type { Action, Card, Doing, Setup, State } from "./types.ts";

/** Why this seat may not take this action, or null if it may. The one place where that is decided. */
export function objection(setup: Setup, state: State, seat: string, action: Action, trusted = false): Code | null {
  if (state.result) return "match-over";
  const team = teamOf(seat);
  if (team && state.teams[team].out) return "team-out";
  if (team && state.pausedAt !== null) return "paused";
  if (action.type === "verdict") return toVerdict(setup, state, seat, action.claim);
  if (!team) return "not-a-team";
  if (isTooLate(state, action.type === "play" ? action.card : action.type)) return "match-ending";

  const { doing, hand } = state.teams[team];
  if (doing?.stage === "verdict" && action.type !== "play" && action.type !== "keep") {
    return setup.moveOn ? toMovingOn(state, team, action) : "claim-waiting";
  }
  if (doing && (meantFor(action) ?? doing.territory) !== doing.territory) return "other-territory";
  switch (action.type) {
    case "travel":
      return toLeaving(doing) ?? toNeutral(state, action.territory) ?? toTrying(state, team, action.territory);
    case "cancel":
      if (!doing) return "nothing-to-cancel";
      return action.free ? toLeaving(doing) : null;
    case "begin":
      if (!doing) return whyLapsed(state, team, action.territory) ?? "not-travelling";
      if (doing.stage === "challenge") return "challenge-under-way";
      if (waitsForShuffle(state) && !doing.steal) return "shuffle-pending";
      // A bot has no camera, and is taken at its word.
      return needsCode(onBoard(setup, revealed(state, doing.territory))) && !trusted ? "code-required" : null;
    case "scan":
      return toScanning(state, team, findByCode(setup, state, action.code)?.id);
    case "hint": {
      if (doing?.stage !== "challenge") return whyLapsed(state, team, action.territory) ?? "no-challenge";
      const territory = revealed(state, doing.territory);
      if (!onBoard(setup, territory).hint) return "no-hint";
      return territory.hinted?.includes(team) ? "hint-taken" : null;
    }
    case "report":
    case "answer": {
      if (doing?.stage !== "challenge") return whyLapsed(state, team, action.territory) ?? "no-challenge";
      const printed = onBoard(setup, revealed(state, doing.territory));
      const typed = isTyped(printed);
      // A bot sees no more than a player does, so it cannot know an answer and reports instead.
      if (action.type === "report") return typed && !trusted ? "answer-required" : null;
      if (!typed) return "report-required";
      if (!action.text.trim()) return "empty-answer";
      if (printed.choices && !printed.choices.includes(action.text.trim())) return "not-a-choice";
      // The host may have made it a right one since.
      return doing.wrong?.includes(asKept(action.text)) && !isRight(printed, action.text) ? "already-tried" : null;
    }
    case "play":
      return hand.includes(action.card) ? TO_TRUMP[action.card](state, team, action.territory) : "card-not-held";
    case "keep":
      return state.shuffle?.chooser === team ? toNeutral(state, action.territory) : "no-shuffle";
  }
}

function toScanning(state: State, team: Team, id: string | undefined): Code | null {
  if (id === undefined) return "unknown-code";
  const { doing } = state.teams[team];
  if (doing?.stage === "challenge") return doing.territory === id ? "already-begun" : "challenge-under-way";
  if (doing?.steal) return doing.territory === id ? null : "steal-under-way";
  return toNeutral(state, id) ?? toTrying(state, team, id) ?? (waitsForShuffle(state) ? "shuffle-pending" : null);
}

/** [H] While its claim waits, a team may pick its next territory and change its mind, but begins nothing. */
function toMovingOn(state: State, team: Team, action: Action): Code | null {
  if (action.type === "travel") return toNeutral(state, action.territory) ?? toTrying(state, team, action.territory);
  const { heading } = state.teams[team];
  return action.type === "cancel" && heading && (action.territory ?? heading) === heading ? null : "claim-waiting";
}

/** [H] On a settled board the last steals may finish, and so may still be met with a Shield. */
function isTooLate(state: State, move: Card | Action["type"]): boolean {
  return state.ending === "settled" ? move === "steal" : state.ending !== null;
}

/** The territory of the attempt that an action was meant for, if it says. */
const meantFor = (action: Action): string | undefined =>
  ["cancel", "begin", "report", "answer", "hint"].includes(action.type) && "territory" in action
    ? action.territory
    : undefined;

/** What became of the territory that an action names, when its team is no longer at work there. */
function whyLapsed(state: State, team: Team, id: string | undefined): Code | null {
  if (id === undefined || state.teams[team].doing) return null;
  return toNeutral(state, id) ?? toTrying(state, team, id);
}

/** Why a team cannot leave what it is doing at no cost. */
function toLeaving(doing: Doing | null): Code | null {
  if (doing?.stage === "challenge") return "challenge-under-way";
  return doing?.steal ? "steal-under-way" : null;
}

function toTrying(state: State, team: Team, id: string): Code | null {
  if (waiting(state).some((claim) => claim.team === team && claim.territory === id)) return "claim-waiting";
  return team in revealed(state, id).bars ? "barred" : null;
}

function toNeutral(state: State, id: string): Code | null {
  const territory = findInPlay(state, id);
  if (!territory) return "unknown-territory";
  return territory.owner ? "not-neutral" : null;
}

function toVerdict(setup: Setup, state: State, seat: string, id: string): Code | null {
  const claim = findClaim(state, id);
  if (!claim) return "unknown-claim";
  if (seat !== judgeOf(setup, claim)) return "not-the-judge";
  return needsVerdict(claim) ? null : "already-judged";
}

const TO_TRUMP: Record<Card, (state: State, team: Team, id: string | undefined) => Code | null> = {
  shield(state, team, id) {
    if (id === undefined) return "territory-required";
    const territory = findInPlay(state, id);
    if (!territory) return "unknown-territory";
    if (territory.owner !== team) return territory.owner ? "shield-on-rival" : "shield-on-neutral";
    if (territory.locked) return "shield-on-locked";
    const thief = thiefAt(state, id);
    return thief && state.teams[thief].doing?.stage === "verdict" ? "shield-after-claim" : null;
  },
  steal(state, team, id) {
    const { doing } = state.teams[team];
    if (doing?.steal) return "steal-during-steal";
    if (doing && doing.stage !== "travel") return "steal-during-challenge";
    if (id === undefined) return "territory-required";
    const territory = findInPlay(state, id);
    if (!territory) return "unknown-territory";
    if (!territory.owner) return "steal-on-neutral";
    if (territory.owner === team) return "steal-on-own";
    if (territory.locked) return "steal-on-locked";
    return thiefAt(state, id) ? "steal-on-contested" : null;
  },
  "second-chance"(state, team, id) {
    const { chance, noChance } = state.teams[team];
    if (!chance) return `second-chance-${noChance}`;
    if (id !== undefined && id !== chance.territory) return "second-chance-elsewhere";
    return waitsForShuffle(state) ? "shuffle-pending" : null;
  },
  shuffle(state, team) {
    if (state.shuffle) return "shuffle-pending";
    // [P] Either team's neutral challenge stops it. [H] With more teams there nearly always is one, so only its own does.
    const teams = hasTwoTeams(state) ? teamsIn(state) : [team];
    const attempts = teams.map((each) => state.teams[each].doing);
    if (attempts.some((doing) => doing && doing.stage !== "travel" && !doing.steal)) return "shuffle-during-challenge";
    if (waiting(state).some((claim) => !claim.steal && teams.includes(claim.team))) return "shuffle-during-challenge";
    return neutrals(state).length > 0 ? null : "shuffle-no-neutral";
  },
};

/** The ways a trump might be played: once for each unlocked territory it could aim at, or once with no aim. */
export function playsOf(state: State, team: Team, card: Card): Action[] {
  if (card !== "shield" && card !== "steal") return [{ type: "play", card }];
  return inPlay(state)
    .filter(({ owner, locked }) => owner && !locked && (owner === team) === (card === "shield"))
    .map(({ id }) => ({ type: "play", card, territory: id }));
}

/** Why a trump in the hand cannot be played in any way just now, or null if it can. */
export function obstacle(setup: Setup, state: State, team: Team, card: Card): Code | null {
  const objections = playsOf(state, team, card).map((action) => objection(setup, state, team, action));
  if (objections.includes(null)) return null;
  return objections[0] ?? (card === "shield" ? "shield-no-target" : "steal-no-target");
}
