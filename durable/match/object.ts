import { DurableObject } from "cloudflare:workers";
import type { BotLevel } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { CLOSED } from "../../wire/frames.ts";
import type { Claim, Command, Move, Signalled } from "../../wire/requests.ts";
import type { Live, Snapshot } from "../../wire/snapshot.ts";
import type { Env } from "../env.ts";
import { followerToken, isId, keyOf } from "../keys.ts";
import { failureOf, type Outcome, outcomeOf, unwrap } from "../outcome.ts";
import { readFrame, Sockets } from "../sockets.ts";
import { Throttle } from "../throttle.ts";
import { Audience, type Listener } from "./audience.ts";
import { moveBot, nextBot } from "./bots.ts";
import { changeFor } from "./commands.ts";
import { type Blueprint, createLog, rematchOf } from "./creation.ts";
import { hear } from "./frames.ts";
import { Log } from "./log.ts";
import { makeMove } from "./moves.ts";
import { OpenMatch } from "./open.ts";
import { addPhoto, type Photo, readPhoto } from "./photos.ts";
import { Reporter } from "./report.ts";
import { findRights, needHost, needToken, type Rights, rightsOf } from "./rights.ts";
import { begin, claimSeats, invitationsOf, startMatch } from "./seats.ts";
import { type Ask, checkAsk, etagFor, snapshotFor } from "./snapshot.ts";

/** Bot moves made before answering a request. A longer run goes on by alarm. */
const BOT_MOVES_INLINE = 4;
const BOT_MOVES_PER_ALARM = 64;

type Token = string | null;

export interface Reading {
  etag: string;
  live: Live;
  /** Null when the caller already has this ETag. */
  snapshot: Snapshot | null;
}

interface Room {
  match: OpenMatch;
  audience: Audience;
}

interface Visit extends Room {
  rights: Rights;
}

/** One match. Any entry point may be the one that wakes it, so each goes through `enter`. */
export class Match extends DurableObject<Env> {
  private room: Room | null = null;
  private reporter: Reporter | null = null;
  private alarmAt: number | null = null;
  private readonly sockets = new Sockets<Listener>(this.ctx);
  private readonly throttle = new Throttle(Boolean(this.env.UNLIMITED));

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.alarmAt = await ctx.storage.getAlarm();
    });
  }

  create(blueprint: Blueprint): Promise<Outcome<void>> {
    return outcomeOf(() => {
      const { match } = this.find() ?? this.furnish(createLog(this.ctx.storage, blueprint));
      if (blueprint.start) begin(match, blueprint.start);
      this.arm();
    });
  }

  read(token: Token, ask: Ask = {}, known: string[] = []): Promise<Outcome<Reading>> {
    return this.visit(token, (visit) => reading(visit, ask, known));
  }

  /** The latest snapshot for a page that the Worker draws. It does not count as a poll. */
  summary(token: Token = null): Promise<Outcome<Snapshot>> {
    return this.visit(token, ({ match, rights }) => snapshotFor(match, rights));
  }

  claim(token: Token, claim: Claim): Promise<Outcome<string>> {
    return this.write(token, ({ match, rights }) => claimSeats(match, rights, token, claim));
  }

  start(token: Token, bots: BotLevel): Promise<Outcome<Reading>> {
    return this.write(token, (visit) => {
      startMatch(visit.match, visit.rights, bots);
      moveBots(visit.match);
      return reading(visit, {});
    });
  }

  act(token: Token, move: Move, steps: boolean): Promise<Outcome<Reading>> {
    return this.write(token, (visit) => {
      makeMove(visit.match, visit.rights, move);
      moveBots(visit.match);
      return reading(visit, { since: move.seen, steps });
    });
  }

  command(token: Token, command: Command): Promise<Outcome<Reading>> {
    return this.write(token, async ({ match, audience, rights }) => {
      const order = { match, rights, command, presence: audience.presence.current() };
      const since = match.version;
      let change = changeFor(order);
      if (change && change.table.rematch !== match.table.rematch) {
        const blueprint = rematchOf(match);
        await unwrap(matchAt(this.env, blueprint.id).create(blueprint));
        // Other requests ran meanwhile.
        change = changeFor({ ...order, match: this.enter().match });
      }
      if (change) match.commit(change);
      moveBots(match);
      // Someone who has just given up their last seat is answered as a spectator.
      return reading({ match, audience, rights: findRights(match, rights.key) ?? rightsOf(match, null) }, { since });
    });
  }

  signal(token: Token, signal: Signalled): Promise<Outcome<void>> {
    return this.write(token, ({ audience, rights }) => audience.signal(rights, signal));
  }

  options(token: Token): Promise<Outcome<unknown>> {
    return this.visit(token, ({ match, rights }) => {
      needHost(rights);
      return match.setup;
    });
  }

  invitations(token: Token): Promise<Outcome<Record<string, string>>> {
    return this.visit(token, ({ match, rights }) => {
      needHost(rights);
      return invitationsOf(match, token as string);
    });
  }

  follower(token: Token): Promise<Outcome<string>> {
    return this.visit(token, ({ rights }) => {
      needToken(rights);
      if (rights.you.length === 0) throw refuse("not-your-seat");
      return followerToken(token as string);
    });
  }

  addPhoto(token: Token, seat: string, photo: Photo): Promise<Outcome<number>> {
    return this.write(token, ({ match, rights }) => addPhoto(this.ctx.storage.sql, match, rights, seat, photo));
  }

  photo(token: Token, id: number): Promise<Outcome<Photo>> {
    return this.visit(token, ({ match, rights }) => readPhoto(this.ctx.storage.sql, match, rights, id));
  }

  remove(token: Token): Promise<Outcome<void>> {
    return this.visit(token, ({ rights }) => {
      needHost(rights);
      return this.erase();
    });
  }

  /** Only the socket's upgrade comes this way. */
  override async fetch(): Promise<Response> {
    const outcome = await this.visit(null, () => this.sockets.accept());
    if ("value" in outcome) return outcome.value;
    return Response.json({ error: outcome.failure.error }, { status: outcome.failure.status });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    let frame: Record<string, unknown> = {};
    try {
      frame = readFrame(message);
      const room = this.enter();
      hear({ ...room, sockets: this.sockets, throttle: this.throttle, socket }, frame);
      if ("action" in frame) moveBots(room.match);
    } catch (error) {
      const failure = failureOf(error);
      const ack = typeof frame.id === "string" ? frame.id : undefined;
      this.sockets.send(socket, JSON.stringify({ type: "error", ack, ...failure }));
      if (failure.error.code === "bad-token") this.sockets.close(socket, CLOSED.badToken, "bad-token");
    }
    this.arm();
  }

  override webSocketClose(socket: WebSocket): void {
    const listener: Listener | null = socket.deserializeAttachment();
    this.sockets.close(socket);
    const room = listener?.key ? this.find() : null;
    if (!room || !listener) return;
    room.audience.presence.left(findRights(room.match, listener.key)?.you ?? []);
    room.audience.announcePresence();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    // While this runs, requests that come in between leave the next alarm to it.
    this.alarmAt = 0;
    try {
      for (let moves = 0; moves < BOT_MOVES_PER_ALARM; moves++) {
        const room = this.find();
        if (!room || !moveBot(room.match)) break;
        await scheduler.wait(0);
      }
    } finally {
      this.alarmAt = null;
    }
    this.arm();
  }

  private furnish(log: Log): Room {
    const match = new OpenMatch(log, this.env);
    this.reporter = match.header.event ? new Reporter(match, this.ctx.storage.kv, () => this.arm()) : null;
    this.room = { match, audience: new Audience(match, this.sockets, this.ctx.storage.kv) };
    return this.room;
  }

  /** The stored match, unless there is none or its time is up. */
  private find(): Room | null {
    const log = this.room ? null : Log.open(this.ctx.storage.sql);
    if (log) this.furnish(log);
    if (this.room && this.room.match.expiresAt() <= Date.now()) this.erase();
    return this.room;
  }

  private enter(): Room {
    const room = this.find();
    if (!room) throw refuse("no-match");
    room.match.settle();
    return room;
  }

  private visit<Value>(token: Token, work: (visit: Visit) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return outcomeOf(async () => {
      try {
        const room = this.enter();
        return await work({ ...room, rights: rightsOf(room.match, token === null ? null : keyOf(token)) });
      } finally {
        this.arm();
      }
    });
  }

  private write<Value>(token: Token, work: (visit: Visit) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return this.visit(token, (visit) => {
      this.throttle.take(visit.rights.key);
      return work(visit);
    });
  }

  /** Setting an alarm is a row written, so one that is merely early stays, and sets the next when it fires. */
  private arm(): void {
    if (!this.room) return;
    const { match } = this.room;
    const report = this.reporter?.tell() ?? Infinity;
    const wanted = Math.min(match.expiresAt(), report, match.deadline() ?? Infinity, nextBot(match)?.due ?? Infinity);
    const due = Math.max(wanted, Date.now());
    const onlyCleanUp = match.table.status === "finished" && this.alarmAt !== 0 && this.alarmAt !== due;
    if (this.alarmAt !== null && this.alarmAt <= due && !onlyCleanUp) return;
    this.alarmAt = due;
    this.ctx.storage.setAlarm(due);
  }

  private erase(): Promise<void> {
    this.room = null;
    this.alarmAt = null;
    this.sockets.closeAll(CLOSED.noMatch, "no-match");
    return this.ctx.storage.deleteAll();
  }
}

function reading({ match, audience, rights }: Visit, ask: Ask, known: string[] = []): Reading {
  checkAsk(match, ask);
  const etag = etagFor(match, rights, ask);
  return {
    etag,
    live: audience.polled(rights),
    snapshot: known.includes(etag) ? null : snapshotFor(match, rights, ask),
  };
}

/** The request's own version is already stored, so a fault here is left for the alarm to try again. */
function moveBots(match: OpenMatch): void {
  try {
    for (let moves = 0; moves < BOT_MOVES_INLINE && moveBot(match); moves++);
  } catch (error) {
    console.error(error);
  }
}

/** The object of a match, typed as its class: the platform's stub types cannot carry a game's `unknown` view. */
export function matchAt(env: Env, id: string): Omit<Match, "fetch"> & Fetcher {
  if (!isId(id)) throw refuse("no-match");
  return env.MATCHES.getByName(id) as unknown as Omit<Match, "fetch"> & Fetcher;
}
