import type { Typed } from "../rules/game.ts";
import type { Chat } from "./chat.ts";
import type { Delta } from "./delta.ts";
import type { Problem } from "./failure.ts";
import type { Live, Snapshot } from "./snapshot.ts";

/** A client may send `PING` as a bare text frame. The platform answers `PONG` without waking the match. */
export const PING = "ping";
export const PONG = "pong";
/** How often our own pages ping. */
export const PING_EVERY_MS = 25_000;

/** Close codes after which reconnecting with the same token is pointless. */
export const CLOSED = { badToken: 4401, noMatch: 4404 } as const;
/** The close code of a socket that had to make room for others. Its client should poll for a while. */
export const GAVE_WAY = 1013;

/** `ack` is the id of the receiver's own action or hello that a frame answers, and `lobby` is HTML, if the hello asked for it. */
export type ServerFrame =
  | ({ type: "snapshot"; ack?: string; lobby?: string } & Snapshot)
  | { type: "delta"; ack?: string; lobby?: string; version: number; time: number; delta: Delta; events: Typed[] }
  | ({ type: "live" } & Live)
  | { type: "error"; ack?: string; status: number; error: Problem };

/** Only a socket whose hello asked for the chat gets these. */
export type ChatFrame = { type: "chat" } & Chat;
