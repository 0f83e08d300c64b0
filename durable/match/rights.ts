import type { Side, Viewer } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { cached } from "../cached.ts";
import type { OpenMatch } from "./open.ts";
import { isFollowedBy, isHeldBy, type Situation } from "./situation.ts";

/** What one token may do and see. */
export interface Rights {
  /** The token's stored form; null for a spectator. */
  key: string | null;
  you: string[];
  /** The sides that it plays for. */
  sides: Side[];
  follows: string[];
  host: boolean;
  viewer: Viewer;
  /** The same for tokens that get the same snapshot, and safe to show. */
  label: string;
  /** The same for tokens that get the same view. */
  sight: string;
}

const known = new WeakMap<Situation["chairs"], Map<string | null, Rights>>();

/** Null for a key that this situation does not know. */
export function findRights(
  match: OpenMatch,
  key: string | null,
  situation: Situation = match.situation,
): Rights | null {
  const byKey = cached(known, situation.chairs, () => new Map<string | null, Rights>());
  const rights = byKey.get(key) ?? rightsIn(match, key, situation);
  // Unknown keys are not kept, since anyone can make them up.
  if (rights) byKey.set(key, rights);
  return rights;
}

function rightsIn(match: OpenMatch, key: string | null, situation: Situation): Rights | null {
  const seats = match.seats.map(({ seat }) => seat);
  const you = seats.filter((seat) => isHeldBy(situation.chairs[seat]?.holder, key));
  const follows = seats.filter((seat) => isFollowedBy(situation.chairs[seat]?.holder, key));
  const host = key === match.header.hostKey;
  const seen = [...you, ...follows];
  if (key !== null && !host && seen.length === 0) return null;
  const playing = seen.some((seat) => match.spec(seat).side !== null);
  const label = `${host ? "host" : ""}:${you.join("+")}:${follows.join("+")}`;
  const viewer = { seats: seen, host: host && !playing };
  const sight = `${viewer.host}:${[...new Set(seen.map((seat) => match.spec(seat).side ?? seat))]}`;
  const sides = you.flatMap((seat) => match.spec(seat).side ?? []);
  return { key, you, sides, follows, host, viewer, label, sight };
}

export function rightsOf(match: OpenMatch, key: string | null): Rights {
  const rights = findRights(match, key);
  if (!rights) throw refuse("bad-token");
  return rights;
}

export function needToken({ key }: Rights): void {
  if (key === null) throw refuse("token-needed");
}

export function needSeat(rights: Rights, seat: string): void {
  needToken(rights);
  if (!rights.you.includes(seat)) throw refuse("not-your-seat");
}

export function needHost(rights: Rights): void {
  needToken(rights);
  if (!rights.host) throw refuse("host-only");
}

/** The host and the referee. A token that plays for a side is none, even if it is the host's. */
export const isOfficial = (match: OpenMatch, { viewer }: Rights): boolean =>
  viewer.host || viewer.seats.some((seat) => match.spec(seat).side === null);
