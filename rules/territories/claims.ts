import { isAccepted } from "./answers.ts";
import type { Territory } from "./board.ts";
import { BOARD_LIMITS } from "./boards/limits.ts";
import { rightChoices } from "./choices.ts";
import { attemptOf, bar, conquer, fail, interrupt, standDown } from "./conquest.ts";
import type { Arbiter } from "./events.ts";
import { inMinutes, type Match, setDoing } from "./match.ts";
import type { Team } from "./teams.ts";
import { findInPlay, isTyped, named, needsPhoto, onBoard, revealed } from "./territory.ts";
import { type Claim, MAX_ANSWER, type Revealed, type State } from "./types.ts";

/** How many of a team's latest successes stay in the state, and as many again of its other claims. */
const RECENT = 20;
/** Taking a claim out of the list moves all the later ones, which is costly to store, so old ones go in batches. */
const BATCH = 16;

export const waiting = (state: State): Claim[] => state.claims.filter(({ status }) => status === "waiting");

export const needsVerdict = (claim: Claim): boolean => claim.status === "waiting" && claim.held === null;

export const findClaim = (state: State, id: string): Claim | undefined => state.claims.find((claim) => claim.id === id);

const numberOf = (claim: Claim | undefined): number => Number(claim?.id.slice(1) ?? 0);

/** Each team's successes and failures are counted apart, so that no run of guesses pushes a conquest out of reach. */
export function recent(state: State): Claim[] {
  const counts = new Map<string, number>();
  const isRecent = ({ team, status }: Claim): boolean => {
    const kind = `${team} ${status === "accepted"}`;
    const later = counts.get(kind) ?? 0;
    counts.set(kind, later + 1);
    return later < RECENT;
  };
  return state.claims
    .toReversed()
    .filter((claim) => claim.status !== "waiting" && isRecent(claim))
    .reverse();
}

/** The events keep every claim. The state keeps those that wait, the recent ones, and one for each photo. */
export function forgetOldClaims(state: State): void {
  const pictured = new Map(state.claims.map((claim) => [claim.photo, claim]));
  const kept = new Set([...waiting(state), ...recent(state), ...pictured.values()]);
  if (state.claims.length - kept.size >= BATCH) state.claims = state.claims.filter((claim) => kept.has(claim));
}

function record(match: Match, team: Team, details: Partial<Claim>): Claim {
  const { territory, steal, unverified } = attemptOf(match, team).doing;
  const claim: Claim = {
    id: `c${numberOf(match.state.claims.at(-1)) + 1}`,
    team,
    territory,
    steal,
    from: revealed(match.state, territory).owner,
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

function settle(match: Match, claim: Claim, success: boolean, wrongAnswer: string | null = null): void {
  const { team } = claim;
  const territory = revealed(match.state, claim.territory);
  claim.status = success ? "accepted" : "rejected";
  if (success) conquer(match, team, territory);
  else if (match.state.teams[team].doing?.territory === territory.id) {
    fail(match, team, wrongAnswer === null ? "rejected" : "wrong-answer", wrongAnswer);
  } else {
    // The claim was brought back after its team had moved on, and what the team is doing now is not at stake.
    const failure = { team, steal: false, cause: "rejected", answer: null } as const;
    match.events.push({ type: "failed", ...failure, ...named(match.setup, territory) });
    bar(match, team, territory);
  }
}

/** By code points, since that bounds the bytes too. */
function shortened(text: string, longest: number): string {
  const points = [...text];
  return points.length > longest ? `${points.slice(0, longest).join("")}…` : text;
}

/** A wrong answer as its attempt remembers it. */
export const asKept = (text: string): string => shortened(text.trim(), MAX_ANSWER);

export const isRight = ({ answers = [], choices }: Territory, text: string): boolean =>
  choices ? rightChoices(choices, answers).includes(text.trim()) : isAccepted(text, answers);

const photoFor = ({ setup }: Match, territory: Revealed, photo: number | undefined): number | null =>
  needsPhoto(setup, onBoard(setup, territory)) ? (photo ?? null) : null;

/** A right answer is an accepted one, and so a secret: only a wrong answer's text is kept. */
export function answer(match: Match, team: Team, text: string, photo: number | undefined): void {
  const { doing, territory } = attemptOf(match, team);
  const printed = onBoard(match.setup, territory);
  const right = isRight(printed, text);
  const wrong = [...(doing.wrong ?? []), asKept(text)];
  if (!right && wrong.length < (printed.tries ?? 1)) {
    doing.wrong = wrong;
    match.events.push({ type: "missed", team, answer: asKept(text), ...named(match.setup, territory) });
    return;
  }
  const wrongAnswer = right ? null : shortened(text.trim(), BOARD_LIMITS.answer);
  const claim = record(match, team, { wrongAnswer, photo: photoFor(match, territory, photo) });
  settle(match, claim, right, right ? null : asKept(text));
}

const verdictDeadline = (match: Match): number | null =>
  match.setup.judge === "rival" && !match.state.result ? inMinutes(match, match.setup.verdictMinutes) : null;

export function claimSuccess(match: Match, team: Team, photo: number | undefined): void {
  const { setup } = match;
  const { doing, territory } = attemptOf(match, team);
  const claim = record(match, team, { photo: photoFor(match, territory, photo) });
  // Only a bot reports on a typed challenge, and its report stands for the answer.
  if (setup.judge === "honour" || isTyped(onBoard(setup, territory))) {
    settle(match, claim, true);
    return;
  }
  claim.deadline = verdictDeadline(match);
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
  settleInOrder(match, claim.territory);
}

function settleInOrder(match: Match, territory: string): void {
  for (const next of waiting(match.state).filter((claim) => claim.territory === territory)) {
    if (next.held === null || next.status !== "waiting") return;
    settle(match, next, next.held);
  }
}

/** These waiting claims count for nothing, and a verdict that was held behind one of them now stands. */
export function dropClaims(match: Match, which: (claim: Claim) => boolean): void {
  for (const claim of waiting(match.state).filter(which)) {
    claim.status = "void";
    if (match.state.teams[claim.team].doing?.territory === claim.territory) standDown(match, claim.team);
  }
  for (const { territory } of waiting(match.state)) settleInOrder(match, territory);
}

/**
 * A verdict can be turned round while its territory stands as the verdict left it. After the end, a claim that never
 * had one can be accepted on the same terms.
 */
export function canOverturn(state: State, claim: Claim): boolean {
  const territory = findInPlay(state, claim.territory);
  if (!territory) return false;
  if (claim.status === "accepted") return territory.owner === claim.team;
  if (claim.status !== "rejected" && !(claim.status === "void" && state.result)) return false;
  return territory.owner === claim.from && !territory.locked;
}

/** What has been seen cannot be unseen, so an undone conquest leaves its trump drawn and its territory revealed. */
export function overturn(match: Match, claim: Claim, by: Arbiter): void {
  const { team } = claim;
  const territory = revealed(match.state, claim.territory);
  const success = claim.status !== "accepted";
  const verdict = { team, claim: claim.id, success, ...named(match.setup, territory) };
  match.events.push(claim.status === "void" ? { type: "judged", by, ...verdict } : { type: "overturned", ...verdict });
  claim.status = success ? "accepted" : "rejected";
  interrupt(match, territory, "hand");
  if (success) {
    conquer(match, team, territory);
    return;
  }
  Object.assign(territory, { owner: claim.from, locked: false });
  if (claim.steal) return;
  bar(match, team, territory);
  bringBackLater(match, claim, territory);
}

/** [H] The claims that stood behind an overturned one are in line again. Their teams need not wait for them. */
function bringBackLater(match: Match, first: Claim, territory: Revealed): void {
  const { setup, state } = match;
  const behind = state.claims
    .slice(state.claims.indexOf(first) + 1)
    .filter((claim) => claim.territory === territory.id && !claim.steal && claim.status === "void");
  for (const claim of behind) {
    const { id, team, held } = claim;
    if (team === first.team || state.teams[team].out) continue;
    if (claim !== behind.findLast((other) => other.team === team)) continue;
    Object.assign(claim, { status: "waiting", deadline: held === null ? verdictDeadline(match) : null });
    if (held === null) match.events.push({ type: "claimed", team, claim: id, again: true, ...named(setup, territory) });
  }
  settleInOrder(match, territory.id);
}
