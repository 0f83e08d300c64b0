import { refuse } from "../../wire/errors.ts";
import { helloSchema, moveSchema, parse, sightSchema, signalSchema } from "../../wire/requests.ts";
import { keyOf } from "../keys.ts";
import type { Sockets } from "../sockets.ts";
import type { Throttle } from "../throttle.ts";
import type { Audience } from "./audience.ts";
import { withReplies } from "./bots.ts";
import type { MatchListener } from "./bulletin.ts";
import { lobbyFor } from "./lobby.ts";
import { makeMove, requestOf } from "./moves.ts";
import type { OpenMatch } from "./open.ts";
import { type Rights, rightsOf } from "./rights.ts";
import { snapshotFor } from "./snapshot.ts";

export interface FrameContext {
  match: OpenMatch;
  audience: Audience;
  sockets: Sockets<MatchListener>;
  throttle: Throttle;
  socket: WebSocket;
}

function greet({ match, audience, sockets, socket }: FrameContext, frame: unknown): void {
  const { token, since, deltas, copies, steps, lobby: wish, ack, hidden, chat } = parse(helloSchema, frame);
  const rights = rightsOf(match, token ? keyOf(token) : null);
  const snapshot = snapshotFor(match, rights, { since: since ?? undefined, steps });
  const reader = wish && snapshot.status === "lobby" ? { ...wish, origin: sockets.originOf(socket) } : undefined;
  const chats = chat !== undefined && rights.key !== null;
  sockets.greet(socket, { key: rights.key, deltas, copies, lobby: reader, hidden, chat: chats });
  if (!hidden) audience.notices.looked(rights.key);
  // A visitor's page comes with its first lobby.
  const lobby = rights.key ? lobbyFor(audience.drawLobby, reader, { match, entry: match.log.head, rights }) : undefined;
  audience.send(socket, { type: "snapshot", ack, ...snapshot, lobby });
  if (chats && audience.chat.markFor(rights) > 0)
    audience.send(socket, { type: "chat", ...audience.chat.read(rights, chat) });
  audience.send(socket, { type: "live", ...audience.live(rights) });
  if (rights.you.length > 0) audience.announcePresence();
}

function act({ match, audience, socket }: FrameContext, rights: Rights, frame: unknown): void {
  const move = parse(moveSchema, frame);
  audience.acking = { socket, request: requestOf(move), id: move.id };
  try {
    if (withReplies(match, () => makeMove(match, rights, move))) return;
  } finally {
    audience.acking = null;
  }
  audience.send(socket, { type: "snapshot", ack: move.id, ...snapshotFor(match, rights, { since: move.seen }) });
}

/** A page that goes out of sight was looked at until now, and one that comes back is from now. */
function changeSight(
  { audience, sockets, socket }: FrameContext,
  listener: MatchListener,
  rights: Rights,
  frame: unknown,
): void {
  const { hidden } = parse(sightSchema, frame);
  sockets.greet(socket, { ...listener, hidden });
  if (hidden !== Boolean(listener.hidden)) audience.notices.looked(rights.key);
  audience.send(socket, { type: "live", ...audience.live(rights) });
}

/** Handles one frame from a client. `type` may be left out of a first frame and of an action. */
export function hear(context: FrameContext, frame: Record<string, unknown>): void {
  const { match, audience, sockets, throttle, socket } = context;
  const listener = sockets.listeners.get(socket);
  const type = frame.type ?? ("action" in frame ? "action" : "hello");
  throttle.take(listener?.key ?? socket);
  if (type === "hello") {
    greet(context, frame);
    return;
  }
  if (!listener) throw refuse("bad-request", "The first frame must be a hello.");
  const rights = rightsOf(match, listener.key);
  if (type === "action") act(context, rights, frame);
  else if (type === "signal") audience.signal(rights, parse(signalSchema, frame));
  else if (type === "sight") changeSight(context, listener, rights, frame);
  else if (type === "live") audience.send(socket, { type: "live", ...audience.live(rights) });
  else throw refuse("bad-request", "type: A frame is a hello, action, signal, sight or live.");
}
