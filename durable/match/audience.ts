import { refuse } from "../../wire/errors.ts";
import type { ChatFrame, ServerFrame } from "../../wire/frames.ts";
import type { Moderation, Returning, Saying, Signalled } from "../../wire/requests.ts";
import type { Live, Return } from "../../wire/snapshot.ts";
import { Pace, PLAYERS, WATCHERS } from "../pace.ts";
import type { Address } from "../push/send.ts";
import type { Sockets } from "../sockets.ts";
import { Bulletin, type MatchListener } from "./bulletin.ts";
import { ChatLog, noticeOf } from "./chat.ts";
import type { DrawLobby } from "./lobby.ts";
import { MatchNotices } from "./notices.ts";
import type { OpenMatch } from "./open.ts";
import { Presence } from "./presence.ts";
import { Returns } from "./returns.ts";
import { findRights, type Rights } from "./rights.ts";
import { Signals } from "./signals.ts";
import type { Cause, Entry } from "./situation.ts";

/** Positions are lost when the object hibernates, so an official who polls comes back before it can. */
const POSITIONS_POLL_MS = 8000;

/** Everyone who is following a match: tells sockets of each version, and keeps what travels beside the snapshot. */
export class Audience {
  readonly presence: Presence;
  readonly notices: MatchNotices;
  readonly chat: ChatLog;
  private readonly returns: Returns;
  /** The socket whose action is being applied. Its frame for that version carries the acknowledgement. */
  acking: { socket: WebSocket; request: string; id: string } | null = null;
  private readonly players = new Pace(PLAYERS);
  private readonly watchers = new Pace(WATCHERS);
  private readonly signals: Signals;
  private announced = "";

  constructor(
    private readonly match: OpenMatch,
    private readonly sockets: Sockets<MatchListener>,
    storage: SyncKvStorage,
    readonly drawLobby?: DrawLobby,
  ) {
    this.presence = new Presence(match, sockets, storage);
    this.notices = new MatchNotices(match, { storage, sockets });
    this.signals = new Signals(match);
    this.chat = new ChatLog(match, storage);
    this.returns = new Returns(match, storage);
    match.onVersion = (before, after, cause) => this.broadcast(before, after, cause);
  }

  send(socket: WebSocket, frame: ServerFrame | ChatFrame): void {
    this.sockets.send(socket, JSON.stringify(frame));
  }

  /** Counts a request over HTTP, and gives what goes beside its answer. */
  polled(rights: Rights, hidden = false): Live {
    const idleMs = Date.now() - this.match.log.head.time;
    const paced = rights.key ? this.players.poll(idleMs) : this.watchers.poll(idleMs, this.sockets.listeners.size);
    const untilStart = (this.match.situation.schedule?.at ?? Infinity) - Date.now();
    const tracks = this.signals.heardBy(rights, Date.now()).some(({ kind }) => kind === "position");
    const poll = Math.min(paced, Math.max(untilStart, PLAYERS.shortest), tracks ? POSITIONS_POLL_MS : Infinity);
    this.presence.polled(rights.you, poll);
    if (!hidden) this.notices.looked(rights.key, poll);
    if (rights.you.length > 0) this.announcePresence();
    return { ...this.live(rights), poll };
  }

  live(rights: Rights, presence = this.presence.current()): Live {
    const now = Date.now();
    const signals = this.signals.heardBy(rights, now);
    const pace = rights.key ? this.players : this.watchers;
    const [chat, returns] = [this.chat.markFor(rights), this.returns.waiting()];
    return {
      now,
      poll: pace.interval(now - this.match.log.head.time),
      presence,
      signals,
      ...(this.notices.has(rights.key) && { subscribed: true }),
      ...(chat > 0 && { chat }),
      ...(returns.length > 0 && { returns }),
    };
  }

  signal(rights: Rights, signalled: Signalled): void {
    const sent = this.signals.add(rights, signalled);
    // A rival is not even sent an empty frame, which would give away that a ping was made.
    this.sendLive((live) => live.signals.includes(sent));
  }

  say(rights: Rights, saying: Saying): void {
    const said = this.chat.say(rights, saying);
    if (!said) return;
    const reads = (reader: Rights): boolean => this.chat.readerOf(reader)(said);
    this.sendChat(reads, said.message.time);
    this.notices.tell((reader) => reader.key !== rights.key && reads(reader), noticeOf(said.message));
  }

  moderate(rights: Rights, moderation: Moderation): void {
    if (this.chat.moderate(rights, moderation)) this.sendChat(() => true, Infinity);
  }

  askToReturn(asked: Returning): Return | null {
    const before = this.returns.waiting().length;
    const { returning, isNew } = this.returns.ask(asked);
    if (isNew || this.returns.waiting().length < before) this.sendLive(() => true);
    if (isNew && returning)
      this.notices.tell((reader) => this.returns.mayAnswer(reader, returning.seat), this.returns.noticeOf(returning));
    return returning;
  }

  answerReturn(rights: Rights, code: string, letIn: boolean): void {
    if (letIn) this.returns.letIn(rights, code);
    else this.returns.turnAway(rights, code);
    this.sendLive(() => true);
  }

  /** The token's other pages learn of it, so that one left open in the background does not pass for a watcher. */
  subscribe(rights: Rights, address: Address): void {
    const isFirst = !this.notices.has(rights.key);
    this.notices.subscribe(rights, address);
    if (isFirst) this.sendLive((_live, key) => key === rights.key);
  }

  announcePresence(): void {
    this.presence.keep();
    const presence = JSON.stringify(this.presence.current());
    if (presence === this.announced) return;
    this.announced = presence;
    this.sendLive(() => true);
  }

  private sendLive(wanted: (live: Live, key: string | null) => boolean): void {
    const presence = this.presence.current();
    for (const [socket, { key }] of this.sockets.listeners) {
      const rights = findRights(this.match, key);
      const live = rights && this.live(rights, presence);
      if (live && wanted(live, key)) this.send(socket, { type: "live", ...live });
    }
  }

  private sendChat(wanted: (reader: Rights) => boolean, since: number): void {
    for (const [socket, { key, chat }] of this.sockets.listeners) {
      const reader = chat && findRights(this.match, key);
      if (reader && wanted(reader)) this.send(socket, { type: "chat", ...this.chat.read(reader, since) });
    }
  }

  private broadcast(before: Entry, after: Entry, cause: Cause): void {
    // By the version's own time, so that a seat which nobody has opened is away from the very start.
    if (before.situation.chairs !== after.situation.chairs || before.situation.status !== after.situation.status)
      this.presence.keep(after.time);
    // A page may hold last contacts from a week in the lobby, and must have fresh ones before it draws the game.
    if (before.situation.status === "lobby" && after.situation.status !== "lobby") this.announcePresence();
    this.notices.hear(before, after);
    const bulletin = new Bulletin(this.match, before, after, this.drawLobby);
    const acking = this.acking?.request === cause.request ? this.acking : null;
    for (const [socket, listener] of this.sockets.listeners) {
      const frame = bulletin.frameFor(listener, acking?.socket === socket ? acking.id : undefined);
      if (frame === null) this.sockets.fail(socket, refuse("bad-token").failure);
      else this.sockets.send(socket, frame);
    }
  }
}
