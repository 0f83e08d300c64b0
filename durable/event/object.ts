import { isOver } from "../../rules/event/fixture.ts";
import type { TableRuling } from "../../rules/event/types.ts";
import { diff } from "../../wire/delta.ts";
import type { EventFrame, EventKeys, EventSnapshot } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import type { Job } from "../jobs.ts";
import { type Age, LifeCycle } from "../lifecycle.ts";
import { failureOf, type Outcome } from "../outcome.ts";
import { Pace, WATCHERS } from "../pace.ts";
import { type Listener, readFrame } from "../sockets.ts";
import { withUpgradedSetup } from "../upgrade.ts";
import { advance, hear, obey } from "./conduct.ts";
import { told } from "./desks.ts";
import { openMatch, removeMatches, tellRuling } from "./matches.ts";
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

/** One event; the name `Event` is the platform's. */
export class Tournament extends LifeCycle<Hall, Listener> {
  protected readonly missing = "no-event";
  private readonly kv = this.ctx.storage.kv;
  private readonly pace = new Pace(WATCHERS);

  create(founding: Omit<Charter, "storedFormat">): Promise<Outcome<void>> {
    if (!this.find()) {
      const charter = { storedFormat: EVENT_FORMAT, ...founding };
      this.kv.put("charter", charter);
      const desks = tablesOf(charter, []).map(() => CLEAR_DESK);
      this.store(charter, 0, desks);
    }
    return this.visit(async () => void (await this.tend()));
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
      const caller = callerOf(hall.charter, token);
      this.throttle.take(caller);
      this.commit(hall, obey(hall.charter, hall.ledger.desks, caller, command));
      // By the answer, a new table's match exists and an overruled one has been told, if they can be reached at once.
      await this.tend();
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

  /** Any frame is a hello: it is answered with the snapshot, and deltas follow. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      readFrame(message);
      this.throttle.take(socket);
      const { snapshot } = this.enter();
      this.sockets.greet(socket, { key: null });
      this.sockets.send(socket, JSON.stringify({ type: "snapshot", ...snapshot } satisfies EventFrame));
    } catch (error) {
      this.sockets.fail(socket, failureOf(error));
    }
  }

  protected load(): Hall | null {
    const stored = this.kv.get<Charter>("charter");
    if (!stored) return null;
    if (stored.storedFormat !== EVENT_FORMAT)
      throw new Error(`This build cannot open an event of format ${stored.storedFormat}`);
    const charter = withUpgradedSetup(stored);
    const ledger = this.kv.get("ledger") as Ledger;
    return { charter, ledger, snapshot: snapshotOf(this.env, charter, ledger) };
  }

  protected age({ ledger }: Hall): Age {
    return ledger;
  }

  /** The matches that are not yet known to exist, and those that have yet to hear a ruling. */
  protected owed({ charter, ledger: { desks } }: Hall): Job[] {
    const unopened = desks.some(isUnopened) ? tablesOf(charter, desks).filter(isUnopened) : [];
    const untold = desks.flatMap((desk) => Object.entries(desk.untold ?? {}));
    return [
      ...unopened.map((table) => ({ name: `open ${table.match}`, run: () => this.openTable(charter, table) })),
      ...untold.map(([match, ruling]) => ({
        name: `rule ${match} ${ruling.reason} ${ruling.winners}`,
        run: () => this.overrule(match, ruling),
      })),
    ];
  }

  private async overrule(match: string, ruling: TableRuling): Promise<void> {
    await tellRuling(this.env, match, ruling);
    const hall = this.enter();
    this.commit(
      hall,
      hall.ledger.desks.map((desk) => told(desk, match, ruling)),
    );
  }

  private async openTable(charter: Charter, table: Table): Promise<void> {
    await openMatch(this.env, charter, table);
    // Other requests ran meanwhile.
    const hall = this.enter();
    const report = { match: table.match as string, version: 0, score: null, result: null };
    this.commit(hall, hear(charter, hall.ledger.desks, report));
  }

  private store(charter: Charter, version: number, changed: Desk[]): Hall {
    const desks = advance(charter, changed);
    const time = Date.now();
    const finishedAt = tablesOf(charter, desks).every(isOver) ? (this.open?.ledger.finishedAt ?? time) : null;
    const ledger = { version, time, finishedAt, desks };
    this.kv.put("ledger", ledger);
    this.open = { charter, ledger, snapshot: snapshotOf(this.env, charter, ledger) };
    return this.open;
  }

  /** Stores a version, if anything changed, and tells every socket. */
  private commit(before: Hall, desks: Desk[]): void {
    if (JSON.stringify(desks) === JSON.stringify(before.ledger.desks)) return;
    const { snapshot } = this.store(before.charter, before.ledger.version + 1, desks);
    const frame: EventFrame = { type: "delta", version: snapshot.version, delta: diff(before.snapshot, snapshot) };
    const text = JSON.stringify(frame);
    for (const socket of this.sockets.listeners.keys()) this.sockets.send(socket, text);
  }
}

function organiserKeys(charter: Charter, token: Token): EventKeys {
  needOrganiser(callerOf(charter, token));
  return keysFor(charter, token as string);
}
