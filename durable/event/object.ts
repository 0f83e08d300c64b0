import { isOver, teamsAt } from "../../rules/event/fixture.ts";
import type { TableRuling } from "../../rules/event/types.ts";
import { diffText } from "../../wire/delta.ts";
import { refuse } from "../../wire/errors.ts";
import { EVENT_LIMITS, type EventFrame, type EventKeys, type EventSnapshot } from "../../wire/event.ts";
import type { EventCommand, EventEdit } from "../../wire/event-requests.ts";
import type { Job } from "../jobs.ts";
import { digest, keyOf } from "../keys.ts";
import { type Age, LifeCycle } from "../lifecycle.ts";
import type { Photo } from "../match/photos.ts";
import type { Report, ReportTaker } from "../match/report.ts";
import { keysOf } from "../match/situation.ts";
import { failureOf, type Outcome, outcomeOf } from "../outcome.ts";
import { Pace, WATCHERS } from "../pace.ts";
import type { Address } from "../push/send.ts";
import { isSame } from "../same.ts";
import { type Listener, readFrame } from "../sockets.ts";
import { withUpgradedSetup } from "../upgrade.ts";
import { advance, nextDeadline } from "./advance.ts";
import { isPlayedInMemory, playInMemory, withBotsPlaced } from "./bots.ts";
import { applyCommand, hear } from "./conduct.ts";
import { told } from "./corrections.ts";
import { edited } from "./draw.ts";
import { signedUp } from "./entries.ts";
import { atItsTable, openMatch, removeMatches, reseatMatch, tellRuling } from "./matches.ts";
import { EventNotices, type OpenEvent } from "./notices.ts";
import {
  type Course,
  completeHeader,
  EVENT_FORMAT,
  type EventHeader,
  type EventState,
  type Founding,
  hasStarted,
  isUnopened,
  type Table,
  type TableRecord,
  tablesOf,
} from "./record.ts";
import { callerOf, needOrganiser, needTeam, teamWith } from "./rights.ts";
import { ageOf, snapshotOf } from "./snapshot.ts";
import { keysFor, refereeHolder, withSpareLinks } from "./tokens.ts";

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

  /** When each address last signed teams up. It is lost at hibernation, which cannot come while they keep coming. */
  private readonly signUps = new Map<string, number[]>();

  async create(founding: Omit<Founding, "storedFormat">, settings: EventEdit): Promise<Outcome<void>> {
    const made = await outcomeOf(() => {
      if (this.find()) return;
      const header = completeHeader({ storedFormat: EVENT_FORMAT, ...founding });
      this.store(0, edited({ header, records: [] }, settings, true));
    });
    return "failure" in made ? made : this.visit(async () => void (await this.tend()));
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

  /** For a page that the Worker draws, whose CPU a large event's tables would use up. */
  glance(): Promise<Outcome<EventSnapshot>> {
    return this.visit(({ snapshot }) => ({ ...snapshot, tables: [], standings: [] }));
  }

  /** For a file. It does not count as a poll. */
  summary(): Promise<Outcome<EventSnapshot>> {
    return this.visit(({ snapshot }) => snapshot);
  }

  keys(token: Token): Promise<Outcome<EventKeys>> {
    return this.visit((open) => {
      const keys = organiserKeys(open.header, token);
      this.commit(open, open.state.desks, withSpareLinks(open.header, token as string));
      return keys;
    });
  }

  team(token: Token): Promise<Outcome<{ team: number; name?: string }>> {
    return this.visit(({ header }) => {
      const team = needTeam(callerOf(header, token));
      const { name, unapproved } = header.teams[team] ?? {};
      return { team, name: unapproved && name };
    });
  }

  checkReferee(token: Token): Promise<Outcome<void>> {
    return this.visit(({ header }) => {
      if (token === null) throw refuse("event-link-needed");
      if (header.referee?.key !== keyOf(token)) throw refuse("bad-event-link");
    });
  }

  command(token: Token, command: EventCommand): Promise<Outcome<EventSnapshot>> {
    return this.change((course) => {
      this.throttle.take(callerOf(course.header, token));
      return applyCommand(course, token, command);
    }, token);
  }

  /** Gives the team's number. */
  signUp(name: string, token: string, address: string): Promise<Outcome<number>> {
    return this.visit((open) => {
      const { header, records } = signedUp({ header: open.header, records: open.state.desks }, name, token);
      const recent = (this.signUps.get(address) ?? []).filter((time) => Date.now() - time < 60_000);
      if (header !== open.header && !this.env.UNLIMITED) {
        if (recent.length >= EVENT_LIMITS.signUpsPerMinute) throw refuse("too-many-sign-ups");
        this.signUps.set(address, [...recent, Date.now()]);
      }
      this.commit(open, records, header);
      return teamWith(header, keyOf(token));
    });
  }

  options(token: Token): Promise<Outcome<unknown>> {
    return this.visit(({ header }) => {
      needOrganiser(callerOf(header, token));
      return header.setup;
    });
  }

  /** `read` gives the new setup, and the referee's name if it has one. */
  changeOptions(
    token: Token,
    read: (header: EventHeader) => { setup: unknown; gameFormat: number; referee: string | null },
  ): Promise<Outcome<EventSnapshot>> {
    return this.change(({ header, records }) => {
      needOrganiser(callerOf(header, token));
      if (hasStarted(records)) throw refuse("event-started");
      const { referee, ...game } = read(header);
      return { header: { ...header, ...game, referee: refereeHolder(token as string, referee) }, records };
    });
  }

  setLogo(token: Token, picture: Photo | null): Promise<Outcome<EventSnapshot>> {
    return this.change(({ header, records }) => {
      needOrganiser(callerOf(header, token));
      this.throttle.take("organiser");
      if (picture) this.kv.put("logo", picture);
      else this.kv.delete("logo");
      return { header: { ...header, logo: picture && digest(new Uint8Array(picture.bytes)).slice(0, 12) }, records };
    });
  }

  logo(): Promise<Outcome<Photo>> {
    return this.visit(() => {
      const picture = this.kv.get<Photo>("logo");
      if (!picture) throw refuse("no-photo");
      return picture;
    });
  }

  subscribe(token: Token, address: Address): Promise<Outcome<void>> {
    return this.visit(({ header, tables }) => {
      const team = needTeam(callerOf(header, token));
      this.throttle.take(team);
      this.notices.add(keyOf(token as string), address);
      return atItsTable(this.env, tables, team, (match) => match.subscribe(token, address));
    });
  }

  unsubscribe(token: Token, endpoint?: string): Promise<Outcome<void>> {
    return this.visit(({ header, tables }) => {
      const team = needTeam(callerOf(header, token));
      this.notices.remove(keyOf(token as string), endpoint);
      return atItsTable(this.env, tables, team, (match) => match.unsubscribe(token, endpoint));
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
      const { token, clock } = readFrame(message);
      const now = clock === true ? Date.now() : undefined;
      this.throttle.take(socket);
      const { header, snapshot } = this.enter();
      const said = typeof token === "string" ? keyOf(token) : null;
      const key = teamWith(header, said) >= 0 ? said : null;
      const looker = key ?? this.sockets.listeners.get(socket)?.key ?? null;
      this.sockets.greet(socket, { key });
      this.notices.looked(looker);
      if (this.notices.has(looker)) this.tend();
      this.sockets.send(socket, JSON.stringify({ type: "snapshot", now, ...snapshot } satisfies EventFrame));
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
    const stored = this.kv.get<Founding>("charter");
    if (!stored) return null;
    if (stored.storedFormat !== EVENT_FORMAT)
      throw new Error(`This build cannot open an event of format ${stored.storedFormat}`);
    return this.opened(completeHeader(withUpgradedSetup(stored)), this.kv.get("ledger") as EventState);
  }

  protected age({ header, state }: OpenEvent): Age {
    return ageOf(header, state);
  }

  /** An alarm can be late, so every request first does what the clock has made due. */
  protected override enter(): OpenEvent {
    const open = super.enter();
    if (open.deadline <= Date.now())
      this.store(open.state.version + 1, { header: open.header, records: open.state.desks });
    return this.open as OpenEvent;
  }

  /** The matches that are not yet known to exist, and those that have yet to hear a ruling. */
  protected owed({ header, tables, state: { desks: records } }: OpenEvent): Job[] {
    const unopened = tables.filter(isUnopened);
    const outdated = tables.filter((table) => table.reseat && !isUnopened(table));
    const untold = records.flatMap((record) => Object.entries(record.untold ?? {}));
    return [
      ...unopened.map((table) => ({ name: `open ${table.match}`, run: () => this.openTable(header, table) })),
      ...untold.map(([match, ruling]) => ({
        name: `rule ${match} ${ruling.reason} ${ruling.winners}`,
        run: () => this.overrule(match, ruling),
      })),
      ...outdated.map((table) => ({
        name: `reseat ${table.match} ${digest(JSON.stringify(teamsAt(table).map((team) => header.holders[team])))}`,
        run: () => this.reseat(header, table),
      })),
      ...this.notices.jobs(() => this.open !== null),
    ];
  }

  protected override dueAt(open: OpenEvent): number {
    return nextInMemory(open) ? 0 : Math.min(open.deadline, this.notices.dueAt);
  }

  protected override async wake(): Promise<void> {
    this.enter();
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

  private async reseat(header: EventHeader, table: Table): Promise<void> {
    await reseatMatch(this.env, header, table);
    const open = this.enter();
    if (teamsAt(table).some((team) => open.header.holders[team] !== header.holders[team])) return;
    this.commit(
      open,
      open.state.desks.map((record) => (record.match === table.match ? { ...record, reseat: undefined } : record)),
    );
  }

  private async openTable(header: EventHeader, table: Table): Promise<void> {
    const keys = teamsAt(table).flatMap((team) => keysOf(header.holders[team]).map(({ key }) => key));
    await openMatch(this.env, header, table, this.notices.bequeath(keys));
    // Other requests ran meanwhile.
    const open = this.enter();
    const report = { match: table.match as string, version: 0, score: null, result: null };
    this.commit(open, hear(open.header, open.state.desks, report));
  }

  /** By the answer, a new table's match exists and an overruled one has been told, if they can be reached at once. */
  private async change(work: (course: Course) => Course, looker: Token = null): Promise<Outcome<EventSnapshot>> {
    const outcome = await this.visit(async (open) => {
      const { header, records } = work({ header: open.header, records: open.state.desks });
      this.commit(open, records, header);
      if (looker) this.notices.looked(keyOf(looker), 0);
      await this.tend();
    });
    return "failure" in outcome ? outcome : this.summary();
  }

  private opened(header: EventHeader, state: EventState, tables = tablesOf(header, state.desks)): OpenEvent {
    const snapshot = snapshotOf(this.env, header, state, tables);
    return { header, state, tables, snapshot, deadline: nextDeadline(header, tables) };
  }

  /** Stores a version and tells every socket. */
  private store(version: number, course: Course): void {
    const [before, time] = [this.open, Date.now()];
    const { header, records } = advance({ ...course, header: withBotsPlaced(course.header, before?.header) }, time);
    const tables = tablesOf(header, records);
    const finishedAt = header.draw && tables.every(isOver) ? (before?.state.finishedAt ?? time) : null;
    const state = { version, time, finishedAt, desks: records };
    if (header !== before?.header) this.kv.put("charter", header);
    this.kv.put("ledger", state);
    this.open = this.opened(header, state, tables);
    if (!before) return;
    const text = `{"type":"delta","version":${version},"delta":${diffText(before.snapshot, this.open.snapshot)}}`;
    for (const socket of this.sockets.listeners.keys()) this.sockets.send(socket, text);
  }

  /** Makes a version if anything has changed. */
  private commit(before: OpenEvent, records: TableRecord[], header = before.header): void {
    // Field by field, so that a board that has not been touched is not written out to be compared.
    const fields = Object.keys({ ...before.header, ...header }) as (keyof EventHeader)[];
    if (fields.some((field) => !isSame(header[field], before.header[field])) || !isSame(records, before.state.desks))
      this.store(before.state.version + 1, { header, records });
  }
}

const nextInMemory = ({ header, tables }: OpenEvent): [index: number, table: Table] | undefined =>
  [...tables.entries()].find(([, table]) => isPlayedInMemory(header, table));

function organiserKeys(header: EventHeader, token: Token): EventKeys {
  needOrganiser(callerOf(header, token));
  return keysFor(header, token as string);
}
