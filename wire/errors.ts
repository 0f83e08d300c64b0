import { type PASSING, Refused } from "./failure.ts";
import { LIMITS } from "./limits.ts";

/** The service's own refusals. A game's come with status 422 and are listed in its `refusals`. */
export const ERRORS = {
  "bad-json": [400, "The request is not valid JSON."],
  "bad-request": [400, "The request is not in the expected form."],
  "bad-options": [400, "These options cannot be played."],
  "bad-version": [400, "That is not a version of this match."],
  "unknown-game": [400, "There is no such game."],
  "unknown-seat": [400, "This match has no such seat."],
  "too-few-teams": [400, "The list has too few teams."],
  "too-many-teams": [400, "The list has too many teams for this format."],
  "duplicate-team": [400, "Two teams have the same name."],
  "no-table": [400, "This event has no such table."],
  "bad-token": [401, "This private link is not valid for this match."],
  "token-needed": [401, "This needs a seat or the host's link."],
  "bad-event-link": [401, "This private link is not valid for this event."],
  "event-link-needed": [401, "This needs a team's link or the organiser's."],
  "not-your-seat": [403, "That seat is not yours."],
  "host-only": [403, "Only the host can do that."],
  "not-allowed": [403, "You are not allowed to do that in this match."],
  "invitation-needed": [403, "That seat is by invitation only."],
  "other-side": [403, "You already have a seat on another team in this match."],
  "organiser-only": [403, "Only the organiser can do that."],
  "team-only": [403, "This needs a team's link."],
  "not-your-table": [403, "Your team does not play at that table."],
  "no-match": [404, "There is no such match. It may have expired or been deleted."],
  "no-event": [404, "There is no such event. It may have expired or been deleted."],
  "no-photo": [404, "There is no such photo."],
  "not-found": [404, "There is nothing at this address."],
  "seat-taken": [409, "Someone has already taken that seat."],
  stale: [409, "The match moved on before this arrived."],
  "id-reused": [409, "That id was already used for a different request."],
  "not-started": [409, "The match has not started yet."],
  "match-over": [409, "The match is over."],
  "not-finished": [409, "The match is not over yet."],
  "table-not-open": [409, "That table is not waiting to start."],
  "result-stands": [409, "A later table already depends on that result."],
  "too-many-changes": [409, "Your team has changed its mind too often. It stays ready for this match."],
  "too-large": [413, "That is too large to send."],
  "too-deep": [413, "The request is nested too deeply."],
  "name-too-long": [413, `A name has at most ${LIMITS.nameLength} characters.`],
  "bad-photo": [415, "A photo must be a JPEG or WebP picture."],
  "nothing-to-undo": [422, "There is nothing that can be undone."],
  "seat-free": [422, "Nobody holds that seat."],
  "seat-not-lent": [422, "That seat is not lent to a bot."],
  "player-present": [422, "That player has not been away for two minutes."],
  "one-goes-on": [422, "In a knockout only one team can go on."],
  "socket-expected": [426, "This address takes a WebSocket."],
  "too-fast": [429, "Too many requests at once. Wait a moment."],
  "too-many-matches": [429, "Too many matches were created from this address. Wait a minute."],
  "too-many-versions": [429, "You have reached your limit of moves in this match."],
  "too-many-sockets": [429, "This match has reached its limit of live connections."],
  "too-many-photos": [429, "This match has reached its limit of photos."],
  "server-fault": [500, "The server has a bug of ours, which has been logged. Repeating this will not help."],
  "not-saved": [503, "The server could not take that, and it was not saved. Try again."],
  overloaded: [503, "The server is overloaded. Wait a little."],
  "quota-spent": [503, "This site has used up its free quota for today. It starts afresh at midnight UTC."],
} as const satisfies Record<string, unknown> & Record<(typeof PASSING)[number], unknown>;

export type ErrorCode = keyof typeof ERRORS;

export function refuse(code: ErrorCode, detail?: string): Refused {
  const [status, sentence] = ERRORS[code];
  return new Refused({ status, error: { code, message: detail ? `${sentence} ${detail}` : sentence } });
}
