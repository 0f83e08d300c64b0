import type { BotLevel, Typed } from "../../rules/game.ts";
import type { Briefing } from "../../wire/briefing.ts";
import type { RematchBy, Seating, Status } from "../../wire/snapshot.ts";

/** The version of the stored form: these types, pages.ts and wire/delta.ts. Each game numbers its own part. */
export const FORMAT = 2;

/** It is stored once, with the map or board inside `setup`. Only that can change, and only in the lobby. */
export interface Header {
  format: number;
  id: string;
  game: string;
  /** The game's own format in which `setup` was stored. It is 1 where it is missing. */
  gameFormat?: number;
  setup: unknown;
  seating: Seating;
  /** Anyone, where it is missing. */
  rematchBy?: RematchBy;
  /** Each player takes a whole side, and the last to come starts the match. */
  duel?: true;
  hostKey: string;
  event: string | null;
  /** Set by the first push subscription, so that any other match wakes without looking for them. */
  subscribed?: true;
}

/** The stored forms of a token and of its follower's. */
export interface Keys {
  key: string;
  followerKey: string;
}

export interface Holder extends Keys {
  name: string;
  /** Those of people who were let back in. The first token stays good, since a whole team may be sharing it. */
  readmitted?: Keys[];
  /** For a seat that the host handed out: the purpose from which the host's token derives this seat's. */
  invitation?: string;
}

/** A seat with both a holder and a bot is lent. */
export interface Chair {
  holder: Holder | null;
  bot: BotLevel | null;
  botName?: string;
  reserved?: true;
}

/** All that one version of a match consists of. */
export interface Situation {
  status: Status;
  chairs: Record<string, Chair>;
  /** The game's own state; null in the lobby. */
  state: unknown;
  /** The versions that this seat may go back to, latest last. */
  undo: { seat: string; to: number[] } | null;
  resigning: string[];
  /** How many versions each allowance has paid for. */
  spent?: Record<string, number>;
  /** How many moves bots have made since a person last made one. */
  botRun?: number;
  /** When the lobby starts by itself, and with which bots in its empty seats. */
  schedule?: { at: number; bots: BotLevel } | null;
  briefing?: Briefing | null;
  rematch: string | null;
  startedAt: number | null;
  finishedAt: number | null;
}

export interface Entry {
  version: number;
  time: number;
  situation: Situation;
  events: Typed[];
  /** What snapshot.ts has worked out from it. In a WeakMap, each would outlive one collection, and be copied by it. */
  built?: unknown;
}

/** `built` is there from the start, so that V8 sees one shape. It is never stored. */
export const entryOf = (version: number, time: number, situation: Situation, events: Typed[]): Entry => ({
  version,
  time,
  situation,
  events,
  built: undefined,
});

export type EventsAt = Pick<Entry, "version" | "time" | "events">;

/** Who caused a version, which is what repeats and staleness are judged by. */
export interface Cause {
  /** The client's id for the request, prefixed by whose it is. */
  request?: string;
  /** A short digest of what was asked, which tells a repeat from a reused id. Format 1 has none. */
  asked?: number;
  actors?: string[];
  /** An undo: every version after this one is taken back. */
  undoneTo?: number;
}

export const EMPTY_CHAIR: Chair = { holder: null, bot: null };

export const withChair = (situation: Situation, seat: string, chair: Chair): Situation => ({
  ...situation,
  chairs: { ...situation.chairs, [seat]: chair },
});

export const keysOf = (holder: Holder | null | undefined): Keys[] =>
  holder ? [holder, ...(holder.readmitted ?? [])] : [];

export const isHeldBy = (holder: Holder | null | undefined, key: string | null): boolean =>
  keysOf(holder).some((keys) => keys.key === key);

export const isFollowedBy = (holder: Holder | null | undefined, key: string | null): boolean =>
  keysOf(holder).some((keys) => keys.followerKey === key);
