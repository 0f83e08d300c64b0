import { rivalOf, type Team } from "../game.ts";
import { isAccepted } from "./answers.ts";
import { attemptOf, bar, conquer, fail, interrupt } from "./conquest.ts";
import type { Arbiter } from "./events.ts";
import { inMinutes, type Match, setDoing } from "./match.ts";
import { findInPlay, isTyped, named, onBoard, revealed } from "./territory.ts";
import type { Claim, State } from "./types.ts";

export const waiting = (state: State): Claim[] => state.claims.filter(({ status }) => status === "waiting");

export const needsVerdict = (claim: Claim): boolean => claim.status === "waiting" && claim.held === null;

export const findClaim = (state: State, id: string): Claim | undefined => state.claims.find((claim) => claim.id === id);

function record(match: Match, team: Team, details: Partial<Claim>): Claim {
  const { territory, steal, unverified } = attemptOf(match, team).doing;
  const claim: Claim = {
    id: `c${match.state.claims.length + 1}`,
    team,
    territory,
    steal,
    unverified,
    madeAt: match.now,
    status: "waiting",
    held: null,
    deadline: null,
    photo: null,
    wrongAnswer: null,
    ...details,
  };
  match.state.claims.push(claim);
  return claim;
}

function settle(match: Match, claim: Claim, success: boolean): void {
  claim.status = success ? "accepted" : "rejected";
  if (success) conquer(match, claim.team, revealed(match.state, claim.territory));
  else fail(match, claim.team, claim.wrongAnswer === null ? "rejected" : "wrong-answer", claim.wrongAnswer);
}

/** A right answer is an accepted one, and so a secret: only a wrong answer's text is kept. */
export function answer(match: Match, team: Team, text: string): void {
  const right = isAccepted(text, onBoard(match.setup, attemptOf(match, team).territory).answers ?? []);
  settle(match, record(match, team, { wrongAnswer: right ? null : text.trim() }), right);
}

export function claimSuccess(match: Match, team: Team, photo: number | undefined): void {
  const { setup } = match;
  const { doing, territory } = attemptOf(match, team);
  const claim = record(match, team, { photo: setup.photos ? (photo ?? null) : null });
  // Only a bot reports on a typed challenge, and its report stands for the answer.
  if (setup.judge === "honour" || isTyped(onBoard(setup, territory))) {
    settle(match, claim, true);
    return;
  }
  if (setup.judge === "rival") claim.deadline = inMinutes(match, setup.verdictMinutes);
  setDoing(match, team, { ...doing, stage: "verdict", deadline: null });
  match.events.push({ type: "claimed", team, claim: claim.id, ...named(setup, territory) });
}

/**
 * [H] Claims on one territory are settled in the order they were made. A verdict on the later one is held, not
 * refused: otherwise a team could sit on the first claim until its own had only seconds left to be judged.
 */
export function judge(match: Match, claim: Claim, success: boolean, by: Arbiter): void {
  const territory = named(match.setup, revealed(match.state, claim.territory));
  Object.assign(claim, { held: success, deadline: null });
  match.events.push({ type: "judged", team: claim.team, claim: claim.id, success, by, ...territory });
  for (const next of waiting(match.state).filter((other) => other.territory === claim.territory)) {
    if (next.held === null || next.status !== "waiting") return;
    settle(match, next, next.held);
  }
}

/** A verdict can be turned round while its territory stands as the verdict left it. */
export function canOverturn(state: State, claim: Claim): boolean {
  const territory = findInPlay(state, claim.territory);
  if (!territory) return false;
  if (claim.status === "accepted") return territory.owner === claim.team;
  if (claim.status !== "rejected") return false;
  return claim.steal ? territory.owner === rivalOf(claim.team) && !territory.locked : territory.owner === null;
}

/** What has been seen cannot be unseen, so an undone conquest leaves its trump drawn and its territory revealed. */
export function overturn(match: Match, claim: Claim): void {
  const { team } = claim;
  const territory = revealed(match.state, claim.territory);
  const success = claim.status === "rejected";
  claim.status = success ? "accepted" : "rejected";
  match.events.push({ type: "overturned", team, claim: claim.id, success, ...named(match.setup, territory) });
  interrupt(match, territory, "hand");
  if (success) {
    conquer(match, team, territory);
    return;
  }
  Object.assign(territory, { owner: claim.steal ? rivalOf(team) : null, locked: false });
  if (!claim.steal) bar(match, team, territory);
}
