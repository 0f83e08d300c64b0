import { isOver, teamsAt } from "../../rules/event/fixture.ts";
import type { TableRuling } from "../../rules/event/types.ts";
import { diff } from "../../wire/delta.ts";
import type { EventFrame, EventKeys, EventSnapshot } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import type { Job } from "../jobs.ts";
import { keyOf } from "../keys.ts";
import { type Age, LifeCycle } from "../lifecycle.ts";
import type { Report, ReportTaker } from "../match/report.ts";
import { failureOf, type Outcome } from "../outcome.ts";
import { Pace, WATCHERS } from "../pace.ts";
import type { Address } from "../push/send.ts";
import { type Listener, readFrame } from "../sockets.ts";
import { withUpgradedSetup } from "../upgrade.ts";
import { hasManyBotTables, isPlayedInMemory, playInMemory } from "./bots.ts";
import { advance, applyCommand, hear } from "./conduct.ts";
import { told } from "./corrections.ts";
import { atItsTable, openMatch, removeMatches, tellRuling } from "./matches.ts";
import { EventNotices, type OpenEvent } from "./notices.ts";
import {
  EMPTY_RECORD,
  EVENT_FORMAT,
  type EventHeader,
  type EventState,
  isUnopened,
  type Table,
  type TableRecord,
  tablesOf,
} from "./record.ts";
import { callerOf, needOrganiser, needTeam } from "./rights.ts";
import { snapshotOf } from "./snapshot.ts";
import { keysFor } from "./tokens.ts";

/** An alarm plays tables of bots until they add up to this many moves, and leaves the rest to the next. */
const BOT_MOVES_PER_ALARM = 2000;

type Token = string | null;

export interface EventReading {
  etag: string;
  poll: number;
  /** Null when the caller already has this ETag. */
  snapshot: EventSnapshot | null;
}

/** One event; the name `Event` is the platform's. */
export class Tournament extends LifeCycle<OpenEvent, Listener> implements ReportTaker {
  protected readonly missing = "no-event";
  private readonly kv = this.ctx.storage.kv;
  private readonly pace = new Pace(WATCHERS);
  private readonly notices = new EventNotices(() => this.open as OpenEvent, {
    env: this.env,
    storage: this.kv,
    sockets: this.sockets,
  });

  create(founding: Omit<EventHeader, "storedFormat">): Promise<Outcome<void>> {
    if (!this.find()) {
      const header = { storedFormat: EVENT_FORMAT, ...founding, botsInMemory: hasManyBotTables(founding) };
      this.kv.put("charter", header);
      const records = tablesOf(header, []).map(() => EMPTY_RECORD);
      this.store(header, 0, records);
    }
    return this.visit(async () => void (await this.tend()));
  }

  /** A team's token only says that the team is looking. */
  read(known: string[] = [], token?: string): Promise<Outcome<EventReading>> {
    return this.visit(({ state, snapshot }) => {
      const etag = `"${this.env.BUILD.id}:${state.version}"`;
      const poll = this.pace.poll(Date.now() - state.time, this.sockets.listeners.size);
      if (token) this.notices.looked(keyOf(token), poll);
      return { etag, poll, snapshot: known.includes(etag) ? null : snapshot };
    });
  }

  /** For a page or a file that the Worker draws. It does not count as a poll. */
  summary(): Promise<Outcome<EventSnapshot>> {
    return this.visit(({ snapshot }) => snapshot);
  }

  keys(token: Token): Promise<Outcome<EventKeys>> {
    return this.visit(({ header }) => organiserKeys(header, token));
  }

  team(token: Token): Promise<Outcome<number>> {
    return this.visit(({ header }) => needTeam(callerOf(header, token)));
  }

  async command(token: Token, command: EventCommand): Promise<Outcome<EventSnapshot>> {
    const outcome = await this.visit(async (open) => {
      const caller = callerOf(open.header, token);
      this.throttle.take(caller);
      this.commit(open, applyCommand(open.header, open.state.desks, caller, command));
      this.notices.looked(keyOf(token as string), 0);
      // By the answer, a new table's match exists and an overruled one has been told, if they can be reached at once.
      await this.tend();
    });
    return "failure" in outcome ? outcome : this.summary();
  }

  subscribe(token: Token, address: Address): Promise<Outcome<void>> {
    return this.visit(({ header, state }) => {
      const team = needTeam(callerOf(header, token));
      this.throttle.take(team);
      this.notices.add(keyOf(token as string), address);
      return atItsTable(this.env, tablesOf(header, state.desks), team, (match) => match.subscribe(token, address));
    });
  }

  unsubscribe(token: Token, endpoint?: string): Promise<Outcome<void>> {
    return this.visit(({ header, state }) => {
      const team = needTeam(callerOf(header, token));
      this.notices.remove(keyOf(token as string), endpoint);
      return atItsTable(this.env, tablesOf(header, state.desks), team, (match) => match.unsubscribe(token, endpoint));
    });
  }

  /** A match's score or result. The answer is its acknowledgement, and leaves only once the write is safe. */
  report(report: Report): Promise<Outcome<void>> {
    return this.visit((open) => this.commit(open, hear(open.header, open.state.desks, report)));
  }

  remove(token: Token): Promise<Outcome<void>> {
    return this.visit(async ({ header, state }) => {
      await removeMatches(this.env, organiserKeys(header, token), state.desks);
      await this.erase();
    });
  }

  /** Any frame is a hello: it is answered with the snapshot, and deltas follow. A team in sight says its `token`. */
  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    try {
      const { token } = readFrame(message);
      this.throttle.take(socket);
      const { header, snapshot } = this.enter();
      const said = typeof token === "string" ? keyOf(token) : null;
      const key = header.holders.some((holder) => holder?.key === said) ? said : null;
      const looker = key ?? this.sockets.listeners.get(socket)?.key ?? null;
      this.sockets.greet(socket, { key });
      this.notices.looked(looker);
      if (this.notices.has(looker)) this.tend();
      this.sockets.send(socket, JSON.stringify({ type: "snapshot", ...snapshot } satisfies EventFrame));
    } catch (error) {
      this.sockets.fail(socket, failureOf(error));
    }
  }

  override webSocketClose(socket: WebSocket, _code?: number, _reason?: string, wasClean = false): void {
    const { key = null }: Partial<Listener> = socket.deserializeAttachment() ?? {};
    super.webSocketClose(socket);
    if (!this.notices.has(key) || !this.find()) return;
    if (wasClean) this.notices.looked(key);
    this.tend();
  }

  protected load(): OpenEvent | null {
    const stored = this.kv.get<EventHeader>("charter");
    if (!stored) return null;
    if (stored.storedFormat !== EVENT_FORMAT)
      throw new Error(`This build cannot open an event of format ${stored.storedFormat}`);
    const header = withUpgradedSetup(stored);
    const state = this.kv.get("ledger") as EventState;
    return { header, state, snapshot: snapshotOf(this.env, header, state) };
  }

  protected age({ state }: OpenEvent): Age {
    return state;
  }

  /** The matches that are not yet known to exist, and those that have yet to hear a ruling. */
  protected owed({ header, state: { desks: records } }: OpenEvent): Job[] {
    const unopened = records.some(isUnopened) ? tablesOf(header, records).filter(isUnopened) : [];
    const untold = records.flatMap((record) => Object.entries(record.untold ?? {}));
    return [
      ...unopened.map((table) => ({ name: `open ${table.match}`, run: () => this.openTable(header, table) })),
      ...untold.map(([match, ruling]) => ({
        name: `rule ${match} ${ruling.reason} ${ruling.winners}`,
        run: () => this.overrule(match, ruling),
      })),
      ...this.notices.jobs(() => this.open !== null),
    ];
  }

  protected override dueAt(open: OpenEvent): number {
    return nextInMemory(open) ? 0 : this.notices.dueAt;
  }

  protected override async wake(): Promise<void> {
    for (let moves = 0; this.open && moves < BOT_MOVES_PER_ALARM; await scheduler.wait(0)) {
      const { header, state } = this.open;
      const [index, table] = nextInMemory(this.open) ?? [];
      if (index === undefined || !table) return;
      const { versions, ...outcome } = playInMemory(header, table);
      this.commit(this.open, state.desks.with(index, { ...(state.desks[index] as TableRecord), ...outcome }));
      moves += versions;
    }
  }

  private async overrule(match: string, ruling: TableRuling): Promise<void> {
    await tellRuling(this.env, match, ruling);
    const open = this.enter();
    this.commit(
      open,
      open.state.desks.map((record) => told(record, match, ruling)),
    );
  }

  private async openTable(header: EventHeader, table: Table): Promise<void> {
    const keys = teamsAt(table).flatMap((team) => header.holders[team]?.key ?? []);
    await openMatch(this.env, header, table, this.notices.bequeath(keys));
    // Other requests ran meanwhile.
    const open = this.enter();
    const report = { match: table.match as string, version: 0, score: null, result: null };
    this.commit(open, hear(header, open.state.desks, report));
  }

  private store(header: EventHeader, version: number, changed: TableRecord[]): OpenEvent {
    const records = advance(header, changed);
    const time = Date.now();
    const finishedAt = tablesOf(header, records).every(isOver) ? (this.open?.state.finishedAt ?? time) : null;
    const state = { version, time, finishedAt, desks: records };
    this.kv.put("ledger", state);
    this.open = { header, state, snapshot: snapshotOf(this.env, header, state) };
    return this.open;
  }

  /** Stores a version, if anything changed, and tells every socket. */
  private commit(before: OpenEvent, records: TableRecord[]): void {
    if (JSON.stringify(records) === JSON.stringify(before.state.desks)) return;
    const { snapshot } = this.store(before.header, before.state.version + 1, records);
    const frame: EventFrame = { type: "delta", version: snapshot.version, delta: diff(before.snapshot, snapshot) };
    const text = JSON.stringify(frame);
    for (const socket of this.sockets.listeners.keys()) this.sockets.send(socket, text);
  }
}

function nextInMemory({ header, state }: OpenEvent): [index: number, table: Table] | undefined {
  const tables = header.botsInMemory ? tablesOf(header, state.desks) : [];
  return [...tables.entries()].find(([, table]) => isPlayedInMemory(header, table));
}

function organiserKeys(header: EventHeader, token: Token): EventKeys {
  needOrganiser(callerOf(header, token));
  return keysFor(header, token as string);
}
