import type { Random } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { type Move, parse } from "../../wire/requests.ts";
import { random } from "../random.ts";
import { charged } from "./allowance.ts";
import type { OpenMatch } from "./open.ts";
import { needOwnPhoto } from "./photos.ts";
import { digestOf, isRepeat } from "./repeats.ts";
import { needSeat, type Rights } from "./rights.ts";
import type { Cause } from "./situation.ts";

/** Ids are the client's own, so they are told apart by seat. */
export const requestOf = ({ seat, id }: Move): string => `${seat}:${id}`;

const outdates = ({ actors, undoneTo }: Cause, { seat, seen }: Move): boolean =>
  actors?.includes(seat) === true || (undoneTo !== undefined && undoneTo < seen);

/** Checks the token, then the repeated id, then staleness, then the rules. Says whether it made a version. */
export function makeMove(match: OpenMatch, rights: Rights, move: Move): boolean {
  const { seat, seen } = move;
  needSeat(rights, seat);
  match.checkVersion(seen);
  const request = requestOf(move);
  // A repeat was first stored after the version that it saw, so these versions answer both questions.
  const since = match.log.causesAfter(seen);
  const asked = digestOf(move.action);
  if (isRepeat(match.log.recent(request) ?? since.find((cause) => cause.request === request), asked)) return false;
  // Officials share a seat, and each names what it judges, so the rules alone say whether that still stands.
  if (match.spec(seat).side && since.some((cause) => outdates(cause, move))) throw refuse("stale");

  const { game, setup, situation, version } = match;
  const action = parse(game.action, move.action);
  if (situation.status === "lobby") throw refuse("not-started");
  let rolled = false;
  const watched: Random = (bound) => {
    rolled = true;
    return random(bound);
  };
  const now = Date.now();
  const outcome = game.apply(setup, situation.state, seat, action, { now, random: watched });
  const change = match.after(outcome, now, [seat]);
  needOwnPhoto(match, seat, action);
  if ("undoable" in outcome && outcome.undoable && !rolled) {
    change.situation.undo = { seat, to: [...(situation.undo?.seat === seat ? situation.undo.to : []), version] };
  }
  match.record({ ...charged(match, seat, change), request, asked });
  return true;
}
