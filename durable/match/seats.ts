import type { BotLevel, SeatSpec } from "../../rules/game.ts";
import { lengthOf } from "../../rules/text.ts";
import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { Claim } from "../../wire/requests.ts";
import { derivedToken, followerToken, keyOf, newToken } from "../keys.ts";
import { random } from "../random.ts";
import { STAND_IN } from "./bots.ts";
import type { OpenMatch } from "./open.ts";
import { findRights, needHost, type Rights } from "./rights.ts";
import { type Chair, type Holder, isHeldBy, type Keys, withChair } from "./situation.ts";

export const keysOfToken = (token: string): Keys => ({ key: keyOf(token), followerKey: keyOf(followerToken(token)) });

export const holderOf = (name: string, token: string): Holder => ({ name, ...keysOfToken(token) });

export function checkLength(name: string): void {
  if (lengthOf(name) > LIMITS.nameLength) throw refuse("name-too-long");
}

/** Once cards are dealt, someone who has seen one side's may not cross to another. */
function checkSides(match: OpenMatch, holder: Rights | null, wanted: SeatSpec[]): void {
  const own = holder?.viewer.seats.map((seat) => match.spec(seat).side) ?? [];
  if (own.length > 0 && wanted.some(({ side }) => !own.includes(side))) throw refuse("other-side");
}

const isGatheringDuel = ({ header, situation }: OpenMatch): boolean =>
  header.duel === true && situation.status === "lobby";

/** The seats that a claim names and, in a duel, the open ones on their sides. */
function claimed(match: OpenMatch, { seats }: Claim): SeatSpec[] {
  const named = [...new Set(seats)].map((seat) => match.spec(seat));
  if (!isGatheringDuel(match)) return named;
  const beside = match.seats.filter(({ seat, side }) => {
    const { holder, bot, reserved } = match.chair(seat);
    return side && !holder && !bot && !reserved && !seats.includes(seat) && named.some((one) => one.side === side);
  });
  return [...named, ...beside];
}

/** A duel with a start time waits for it, and so does one in which a single person holds every side. */
function beginIfDuelIsFull(match: OpenMatch): void {
  if (!isGatheringDuel(match) || match.situation.schedule) return;
  const keys = match.seats.filter(({ side }) => side).map(({ seat }) => match.chair(seat).holder?.key);
  if (keys.every(Boolean) && new Set(keys).size > 1) begin(match, STAND_IN);
}

/** Gives the token that holds the seats. `bearer` is the token that the request came with. */
export function claimSeats(match: OpenMatch, rights: Rights, bearer: string | null, claim: Claim): string {
  checkLength(claim.name);
  const specs = claimed(match, claim);
  const ownKey = claim.token && keyOf(claim.token);
  const wanted = specs.filter(({ seat }) => !ownKey || !isHeldBy(match.chair(seat).holder, ownKey));
  if (claim.token && wanted.length === 0) return claim.token;

  const invited =
    match.header.seating === "invite" || wanted.some(({ seat, side }) => side === null || match.chair(seat).reserved);
  if (invited && !rights.host) throw refuse("invitation-needed");
  if (wanted.some(({ seat }) => match.chair(seat).holder || match.chair(seat).bot)) throw refuse("seat-taken");
  if (match.situation.status === "finished") throw refuse("match-over");
  if (match.situation.status === "playing") {
    if (ownKey) checkSides(match, findRights(match, ownKey), wanted);
    if (!rights.host) checkSides(match, rights, wanted);
  }

  // The version makes a seat that is freed and handed out again get a new token.
  const invitation = `invitation:${match.header.id}:${match.version}`;
  const derived = invited && bearer && !claim.token ? derivedToken(bearer, invitation) : null;
  const token = claim.token ?? derived ?? newToken();
  const holder = { ...holderOf(claim.name, token), ...(derived && { invitation }) };
  match.record({
    situation: wanted.reduce(
      (situation, { seat }) => withChair(situation, seat, { holder, bot: null }),
      match.situation,
    ),
    events: wanted.map(({ seat }) => ({ type: "seat-taken", seat, name: claim.name })),
  });
  beginIfDuelIsFull(match);
  return token;
}

/** The token of each seat that the host handed out. */
export function invitationsOf(match: OpenMatch, hostToken: string): Record<string, string> {
  const chairs = Object.entries(match.situation.chairs);
  return Object.fromEntries(
    chairs.flatMap(([seat, { holder }]) =>
      holder?.invitation ? [[seat, derivedToken(hostToken, holder.invitation)]] : [],
    ),
  );
}

/** Bots take the teams' empty seats. Starting twice changes nothing, so a retry is safe. */
export function begin(match: OpenMatch, bots: BotLevel): void {
  if (match.situation.status !== "lobby") return;
  const now = Date.now();
  const change = match.after(match.game.start(match.setup, { now, random }), now);
  const empty = match.seats.filter(({ seat, side }) => side && !match.chair(seat).holder && !match.chair(seat).bot);
  const situation = empty.reduce(
    (situation, { seat }) => withChair(situation, seat, { holder: null, bot: bots }),
    change.situation,
  );
  match.record({
    ...change,
    situation: {
      ...situation,
      ...(situation.schedule && { schedule: null }),
      status: situation.finishedAt === null ? "playing" : "finished",
      startedAt: now,
    },
    events: [{ type: "match-started" }, ...change.events],
  });
}

export function startMatch(match: OpenMatch, rights: Rights, bots: BotLevel): void {
  needHost(rights);
  begin(match, bots);
}

/** A new link replaces every token of its seat. A new name leaves them as they are. */
export function reseat(match: OpenMatch, chairs: Record<string, Chair>): void {
  for (const [seat, { holder }] of Object.entries(chairs)) {
    const chair = match.chair(seat);
    if (!holder || !chair.holder || match.spec(seat).side === null) continue;
    const isSame = holder.key === chair.holder.key;
    if (isSame && holder.name === chair.holder.name) continue;
    match.record({
      situation: withChair(match.situation, seat, {
        ...chair,
        holder: isSame ? { ...chair.holder, name: holder.name } : holder,
      }),
      events: [{ type: isSame ? "seat-renamed" : "seat-taken", seat, name: holder.name }],
    });
  }
}
