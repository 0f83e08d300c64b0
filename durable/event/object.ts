import { DurableObject } from "cloudflare:workers";
import { isOver } from "../../rules/event/fixture.ts";
import { diff } from "../../wire/delta.ts";
import { refuse } from "../../wire/errors.ts";
import type { EventFrame, EventKeys, EventSnapshot } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import { CLOSED } from "../../wire/frames.ts";
import type { Env } from "../env.ts";
import { failureOf, type Outcome, outcomeOf } from "../outcome.ts";
import { Pace, WATCHERS } from "../pace.ts";
import { alarmFor, type Retry, tried } from "../retry.ts";
import { readFrame, Sockets } from "../sockets.ts";
import { Throttle } from "../throttle.ts";
import { advance, hear, obey } from "./conduct.ts";
import { concede, openMatch, removeMatches } from "./matches.ts";
import {
  type Charter,
  CLEAR_DESK,
  type Desk,
  EVENT_FORMAT,
  isUnopened,
  type Ledger,
  type Report,
  type Table,
  tablesOf,
} from "./record.ts";
import { callerOf, needOrganiser, needTeam } from "./rights.ts";
import { snapshotOf } from "./snapshot.ts";
import { keysFor } from "./tokens.ts";

type Token = string | null;

interface Hall {
  charter: Charter;
  ledger: Ledger;
  snapshot: EventSnapshot;
}

export interface EventReading {
  etag: string;
  poll: number;
  /** Null when the caller already has this ETag. */
  snapshot: EventSnapshot | null;
}

/** One event; the name `Event` is the platform's. Any entry point may wake it, so each goes through `visit`. */
export class Tournament extends DurableObject<Env> {
  private hall: Hall | null = null;
  private readonly kv = this.ctx.storage.kv;
  private readonly sockets = new Sockets<true>(this.ctx);
  private readonly throttle = new Throttle(Boolean(this.env.UNLIMITED));
  private readonly pace = new Pace(WATCHERS);

  create(founding: Omit<Charter, "storedFormat">): Promise<Outcome<void>> {
    if (!this.find()) {
      const charter = { storedFormat: EVENT_FORMAT, ...founding };
      this.kv.put("charter", charter);
      const desks = tablesOf(charter, []).map(() => CLEAR_DESK);
      this.store(charter, 0, desks);
    }
    return this.visit(() => {});
  }

  read(known: string[] = []): Promise<Outcome<EventReading>> {
    return this.visit(({ ledger, snapshot }) => {
      const etag = `"${this.env.BUILD.id}:${ledger.version}"`;
      const poll = this.pace.poll(Date.now() - ledger.time, this.sockets.listeners.size);
      return { etag, poll, snapshot: known.includes(etag) ? null : snapshot };
    });
  }

  /** For a page or a file that the Worker draws. It does not count as a poll. */
  summary(): Promise<Outcome<EventSnapshot>> {
    return this.visit(({ snapshot }) => snapshot);
  }

  keys(token: Token): Promise<Outcome<EventKeys>> {
    return this.visit(({ charter }) => organiserKeys(charter, token));
  }

  team(token: Token): Promise<Outcome<number>> {
    return this.visit(({ charter }) => needTeam(callerOf(charter, token)));
  }

  async command(token: Token, command: EventCommand): Promise<Outcome<EventSnapshot>> {
    const outcome = await this.visit(async (hall) => {
      const { charter, ledger, snapshot } = hall;
      const caller = callerOf(charter, token);
      this.throttle.take(caller);
      const desks = obey(charter, ledger.desks, caller, command);
      this.commit(hall, desks);
      if (command.type !== "settle" || snapshot.tables[command.table]?.status !== "playing") return;
      await concede(this.env, organiserKeys(charter, token), tablesOf(charter, desks)[command.table] as Table);
    });
    return "failure" in outcome ? outcome : this.summary();
  }

  /** A match's score or result. The answer is its acknowledgement, and leaves only once the write is safe. */
  report(report: Report): Promise<Outcome<void>> {
    return this.visit((hall) => this.commit(hall, hear(hall.charter, hall.ledger.desks, report)));
  }

  remove(token: Token): Promise<Outcome<void>> {
    return this.visit(async ({ charter, ledger }) => {
      await removeMatches(this.env, organiserKeys(charter, token), ledger.desks);
      await this.erase();
    });
  }

  /** Only the socket's upgrade comes this way. */
  override async fetch(): Promise<Response> {
    const outcome = await this.visit(() => this.sockets.accept());
    if ("value" in outcome) return outcome.value;
    return Response.json({ error: outcome.failure.error }, { status: outcome.failure.status });
  }

  /** Any frame is a hello: it is answered with the snapshot, and deltas follow. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      readFrame(message);
      this.throttle.take(null);
      const { snapshot } = this.enter();
      this.sockets.greet(socket, true);
      this.sockets.send(socket, JSON.stringify({ type: "snapshot", ...snapshot } satisfies EventFrame));
    } catch (error) {
      this.sockets.send(socket, JSON.stringify({ type: "error", ...failureOf(error) } satisfies EventFrame));
    }
  }

  override webSocketClose(socket: WebSocket): void {
    this.sockets.close(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.sockets.close(socket);
  }

  override async alarm(): Promise<void> {
    await this.visit(() => {});
  }

  /** The stored event, unless there is none or its time is up. It writes nothing for an unknown one. */
  private find(): Hall | null {
    const charter = this.hall ? undefined : this.kv.get<Charter>("charter");
    if (charter) {
      if (charter.storedFormat !== EVENT_FORMAT)
        throw new Error(`This build cannot open an event of format ${charter.storedFormat}`);
      const ledger = this.kv.get("ledger") as Ledger;
      this.hall = { charter, ledger, snapshot: snapshotOf(this.env, charter, ledger) };
    }
    if (this.hall && this.hall.snapshot.expiresAt <= Date.now()) this.erase();
    return this.hall;
  }

  private enter(): Hall {
    const hall = this.find();
    if (!hall) throw refuse("no-event");
    return hall;
  }

  private visit<Value>(work: (hall: Hall) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return outcomeOf(async () => {
      const value = await work(this.enter());
      await this.openTables();
      await this.arm();
      return value;
    });
  }

  private store(charter: Charter, version: number, changed: Desk[]): Hall {
    const desks = advance(charter, changed);
    const time = Date.now();
    const finishedAt = tablesOf(charter, desks).every(isOver) ? (this.hall?.ledger.finishedAt ?? time) : null;
    const ledger = { version, time, finishedAt, desks };
    this.kv.put("ledger", ledger);
    const before = this.hall?.ledger.desks ?? [];
    if (desks.some((desk, index) => isUnopened(desk) && desk.match !== before[index]?.match)) {
      // The alarm is written with the ledger, so a restart before the match is created cannot strand its table.
      this.kv.put("opening", { tries: 0, next: time } satisfies Retry);
      this.ctx.storage.setAlarm(tried().next);
    }
    this.hall = { charter, ledger, snapshot: snapshotOf(this.env, charter, ledger) };
    return this.hall;
  }

  /** Stores a version, if anything changed, and tells every socket. */
  private commit(before: Hall, desks: Desk[]): void {
    if (JSON.stringify(desks) === JSON.stringify(before.ledger.desks)) return;
    const { snapshot } = this.store(before.charter, before.ledger.version + 1, desks);
    const frame: EventFrame = { type: "delta", version: snapshot.version, delta: diff(before.snapshot, snapshot) };
    const text = JSON.stringify(frame);
    for (const socket of this.sockets.listeners.keys()) this.sockets.send(socket, text);
  }

  private opening(): Retry | undefined {
    return this.hall?.ledger.desks.some(isUnopened) ? this.kv.get<Retry>("opening") : undefined;
  }

  /** Creates the matches that the ledger names and that are not yet known to exist. */
  private async openTables(): Promise<void> {
    const retry = this.opening();
    if (!retry || retry.next > Date.now()) return;
    this.kv.put("opening", tried(retry.tries));
    const { charter, ledger } = this.enter();
    const open = async (table: Table): Promise<void> => {
      await openMatch(this.env, charter, table);
      // Other requests ran meanwhile.
      const hall = this.enter();
      const report = { match: table.match as string, version: 0, score: null, result: null };
      this.commit(hall, hear(charter, hall.ledger.desks, report));
    };
    const unopened = tablesOf(charter, ledger.desks).filter(isUnopened);
    await Promise.all(unopened.map((table) => open(table).catch(console.error)));
  }

  /** Setting an alarm is a row written, so one that is merely early stays, and sets the next when it fires. */
  private async arm(): Promise<void> {
    const set = await this.ctx.storage.getAlarm();
    if (!this.hall) return;
    const due = Math.min(this.hall.snapshot.expiresAt, alarmFor(this.opening()));
    if (set === null || set > due) await this.ctx.storage.setAlarm(due);
  }

  private erase(): Promise<void> {
    this.hall = null;
    this.sockets.closeAll(CLOSED.noMatch, "no-event");
    return this.ctx.storage.deleteAll();
  }
}

function organiserKeys(charter: Charter, token: Token): EventKeys {
  needOrganiser(callerOf(charter, token));
  return keysFor(charter, token as string);
}
