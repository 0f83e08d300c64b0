import { answer, claimSuccess, findClaim, judge, waiting } from "./claims.ts";
import { objection, playsOf } from "./conditions.ts";
import { begin, cancel, fail, scan, takeHint, travel } from "./conquest.ts";
import type { Match } from "./match.ts";
import { teamOf } from "./rights.ts";
import { findByCode, needsCode, neutrals, onBoard, ownedBy, revealed, thiefAt } from "./territory.ts";
import { finishShuffle, play } from "./trumps.ts";
import type { Action, Setup, State } from "./types.ts";

export function legalActions(setup: Setup, state: State, seat: string): Action[] {
  const team = teamOf(seat);
  const open = neutrals(state).map(({ id }) => id);
  const doing = team && state.teams[team].doing;
  const place = doing && onBoard(setup, revealed(state, doing.territory));
  const candidates: Action[] = [
    ...open.map((territory): Action => ({ type: "travel", territory })),
    { type: "begin" },
    ...(place && needsCode(place) ? [{ type: "scan", code: place.code ?? "" } as const] : []),
    { type: "report", success: true },
    { type: "report", success: false },
    { type: "answer", text: "" },
    { type: "hint" },
    { type: "cancel" },
    ...(team ? [...new Set(state.teams[team].hand)].flatMap((card) => playsOf(state, team, card)) : []),
    ...open.map((territory): Action => ({ type: "keep", territory })),
    ...waiting(state).flatMap(({ id }) =>
      [true, false].map((success): Action => ({ type: "verdict", claim: id, success })),
    ),
  ];
  // The team fills in an answer or a code, so each is listed empty.
  return candidates
    .filter((action) => [null, "empty-answer"].includes(objection(setup, state, seat, action)))
    .map((action) => (action.type === "scan" ? { ...action, code: "" } : action));
}

/** The action has met no objection. */
export function perform(match: Match, seat: string, action: Action): void {
  const team = teamOf(seat);
  if (action.type === "verdict") {
    const claim = findClaim(match.state, action.claim);
    if (claim) judge(match, claim, action.success, team ? "rival" : "referee");
    return;
  }
  if (!team) return;
  switch (action.type) {
    case "travel":
      travel(match, team, revealed(match.state, action.territory));
      break;
    case "cancel":
      cancel(match, team);
      break;
    case "begin":
      begin(match, team, action.arrived ?? false);
      break;
    case "scan":
      scan(match, team, revealed(match.state, findByCode(match.setup, match.state, action.code)?.id));
      break;
    case "hint":
      takeHint(match, team);
      break;
    case "report":
      if (action.success) claimSuccess(match, team, action.photo);
      else fail(match, team, "gave-up");
      break;
    case "answer":
      answer(match, team, action.text, action.photo);
      break;
    case "play":
      play(match, team, action.card, action.territory);
      break;
    case "keep":
      finishShuffle(match, revealed(match.state, action.territory));
  }
}

/** A race waits for nobody, except for an answer: to a thief, a Shuffle, a claim or a Second Chance. */
export function awaits(setup: Setup, state: State, seat: string): boolean {
  const team = teamOf(seat);
  const isRobbed = team && !state.teams[team].out && ownedBy(state, team).some(({ id }) => thiefAt(state, id));
  const isAnswer = (action: Action): boolean =>
    action.type === "keep" || action.type === "verdict" || (action.type === "play" && action.card === "second-chance");
  return isRobbed || legalActions(setup, state, seat).some(isAnswer);
}
