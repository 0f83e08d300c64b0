import type { Game } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import { type Delta, diff, patch } from "../../wire/delta.ts";
import { upgradedState, withUpgradedSetup } from "../upgrade.ts";
import { type Cause, type Entry, FORMAT, type Header, type Situation } from "./situation.ts";

/**
 * Versions to a row. Cloudflare bills each row written and each row deleted: adding a version writes one row either
 * way, and sharing rows makes deleting the match cheap. A page begins with the whole situation, so waking reads little.
 */
const PAGE = 16;

/** No second index, which would be billed as another row written. `versions` is JSON objects joined by commas. */
const SCHEMA = `
  CREATE TABLE header (json TEXT NOT NULL);
  CREATE TABLE log (page INTEGER PRIMARY KEY, versions TEXT NOT NULL)`;

const APPEND =
  "INSERT INTO log VALUES (?, ?) ON CONFLICT DO UPDATE SET versions = versions || ',' || excluded.versions";

/** How far back a command's id is remembered. A retry comes within moments. */
const COMMAND_PAGES = 32;

export type EventsAt = Omit<Entry, "situation">;
/** A version whose delta is the whole situation says in which of the game's formats it and those after it are. */
type Stored = EventsAt & Cause & { delta: Delta; gameFormat?: number };

const pageOf = (version: number): number => Math.floor(version / PAGE);

/** A match's storage: its header, and its versions as deltas. Reading one never runs the rules. */
export class Log {
  header: Header;
  readonly game: Game;
  head!: Entry;
  /** The game's format in which the head is stored. A delta cannot lead from one format to another. */
  private headFormat!: number;
  /** Recent requests by id, which catch a repeat even if it comes with a newer `seen`. */
  private readonly requests = new Map<string, Cause>();
  private unwritten: Stored[] = [];

  private constructor(
    readonly sql: SqlStorage,
    stored: Header,
  ) {
    this.header = withUpgradedSetup(stored);
    this.game = gameById(stored.game) as Game;
    this.readHead();
  }

  private readHead(): void {
    const { last } = this.sql.exec<{ last: number }>("SELECT max(page) AS last FROM log").one();
    const recent = this.pages(last - 2, last);
    const lastPage = recent.filter(({ version }) => pageOf(version) === last);
    this.head = entriesOf(this.game, lastPage).at(-1) as Entry;
    this.headFormat = lastPage.findLast(({ gameFormat }) => gameFormat)?.gameFormat ?? 1;
    this.requests.clear();
    for (const { request, asked } of recent) if (request) this.requests.set(request, { asked });
  }

  /** Null where no match is stored. It can be read even if the versions cannot. */
  static header(sql: SqlStorage): Header | null {
    if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'header'").toArray().length === 0) return null;
    return JSON.parse(sql.exec<{ json: string }>("SELECT json FROM header").one().json);
  }

  /** Null where no match is stored. It writes nothing. */
  static open(sql: SqlStorage): Log | null {
    const header = Log.header(sql);
    if (!header) return null;
    if (header.format !== FORMAT) throw new Error(`This build cannot open a match of format ${header.format}`);
    return new Log(sql, header);
  }

  static create(storage: DurableObjectStorage, header: Header, first: Entry): Log {
    storage.transactionSync(() => {
      storage.sql.exec(SCHEMA);
      storage.sql.exec("INSERT INTO header VALUES (?)", JSON.stringify(header));
      storage.sql.exec(APPEND, 0, JSON.stringify(storedForm({ gameFormat: header.gameFormat }, first, {})));
    });
    return new Log(storage.sql, header);
  }

  /** Nothing is stored, and no read of the log sees it, until `write`. */
  append(entry: Entry, cause: Cause): void {
    const { format } = this.game;
    const isWhole = entry.version % PAGE === 0 || this.headFormat !== format;
    this.unwritten.push(
      storedForm(isWhole ? { gameFormat: format } : { situation: this.head.situation }, entry, cause),
    );
    this.headFormat = format;
    this.head = entry;
    if (cause.request) this.requests.set(cause.request, { asked: cause.asked });
  }

  replaceSetup(setup: unknown): void {
    this.amend({ setup });
  }

  markSubscribed(): void {
    if (!this.header.subscribed) this.amend({ subscribed: true });
  }

  private amend(change: Partial<Header>): void {
    const header = { ...this.header, ...change };
    this.sql.exec("UPDATE header SET json = ?", JSON.stringify(header));
    this.header = header;
  }

  write(): void {
    const { unwritten } = this;
    this.unwritten = [];
    try {
      for (const [page, versions] of Map.groupBy(unwritten, ({ version }) => pageOf(version))) {
        this.sql.exec(APPEND, page, JSON.stringify(versions).slice(1, -1));
      }
    } catch (error) {
      // Memory must not run ahead of what is stored.
      this.readHead();
      throw error;
    }
  }

  at(version: number): Entry {
    const [entry] = this.between(version, version);
    return entry as Entry;
  }

  /** Both ends included. */
  *between(first: number, last: number): Generator<Entry> {
    for (const page of this.eachPage(first, last)) {
      yield* entriesOf(this.game, page).filter(({ version }) => version >= first && version <= last);
    }
  }

  eventsAfter(after: number, last: number): EventsAt[] {
    if (after + 1 === last && last === this.head.version) return [this.head];
    return this.stored(after, last, ({ version, time, events }) => ({ version, time, events }));
  }

  causesAfter(version: number): Cause[] {
    return this.stored(version, this.head.version, ({ request, asked, actors, undoneTo }) => ({
      request,
      asked,
      actors,
      undoneTo,
    }));
  }

  recent(request: string): Cause | undefined {
    return this.requests.get(request);
  }

  /** Looks further back, for requests that say nothing of when they were first sent. */
  search(request: string): Cause | undefined {
    const search = "SELECT page FROM log WHERE page >= ? AND instr(versions, ?)";
    const field = `"request":${JSON.stringify(request)}`;
    const rows = this.sql.exec<{ page: number }>(search, pageOf(this.head.version) - COMMAND_PAGES, field).toArray();
    return rows.flatMap(({ page }) => this.pages(page, page)).find((stored) => stored.request === request);
  }

  private stored<Part>(after: number, last: number, pick: (stored: Stored) => Part): Part[] {
    const parts: Part[] = [];
    for (const page of after < last ? this.eachPage(after + 1, last) : []) {
      parts.push(...page.filter(({ version }) => version > after && version <= last).map(pick));
    }
    return parts;
  }

  /** One at a time, since a long match's pages need not fit in memory together. */
  private *eachPage(firstVersion: number, lastVersion: number): Generator<Stored[]> {
    for (let page = pageOf(firstVersion); page <= pageOf(lastVersion); page++) yield this.pages(page, page);
  }

  private pages(first: number, last: number): Stored[] {
    const rows = this.sql.exec<{ versions: string }>(
      "SELECT versions FROM log WHERE page BETWEEN ? AND ?",
      first,
      last,
    );
    return rows.toArray().flatMap(({ versions }): Stored[] => JSON.parse(`[${versions}]`));
  }
}

function entriesOf(game: Game, page: Stored[]): Entry[] {
  let situation: Situation | null = null;
  let format = 1;
  return page.map(({ version, time, events, delta, gameFormat }) => {
    situation = patch<Situation>(situation, delta);
    format = gameFormat ?? format;
    return { version, time, events, situation: { ...situation, state: upgradedState(game, situation.state, format) } };
  });
}

/** What a version is stored against: the situation before it, or else nothing but a format. */
type Base = { situation?: Situation; gameFormat?: number };

const storedForm = (base: Base, { situation, ...rest }: Entry, cause: Cause): Stored => ({
  ...rest,
  ...cause,
  gameFormat: base.gameFormat,
  delta: diff(base.situation ?? null, situation),
});
