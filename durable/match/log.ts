import { type Delta, diff, patch } from "../../wire/delta.ts";
import { type Cause, type Entry, FORMAT, type Header, type Table } from "./table.ts";

/**
 * Versions to a row. Cloudflare bills each row written and each row deleted: adding a version writes one row either
 * way, and sharing rows makes deleting the match cheap. A page begins with the whole table, so waking reads little.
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

export type Happening = Omit<Entry, "table">;
type Stored = Happening & Cause & { delta: Delta };

const pageOf = (version: number): number => Math.floor(version / PAGE);

/** A match's storage: its header, and its versions as deltas. Reading one never runs the rules. */
export class Log {
  head: Entry;
  /** Recent request ids, which catch a repeat even if it comes with a newer `seen`. */
  private readonly requests: Set<string>;

  private constructor(
    private readonly sql: SqlStorage,
    readonly header: Header,
  ) {
    const { last } = sql.exec<{ last: number }>("SELECT max(page) AS last FROM log").one();
    const recent = this.pages(last - 2, last);
    this.head = entriesOf(recent.filter(({ version }) => pageOf(version) === last)).at(-1) as Entry;
    this.requests = new Set(recent.flatMap(({ request }) => request ?? []));
  }

  /** Null where no match is stored. It writes nothing. */
  static open(sql: SqlStorage): Log | null {
    if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'header'").toArray().length === 0) return null;
    const header: Header = JSON.parse(sql.exec<{ json: string }>("SELECT json FROM header").one().json);
    if (header.format !== FORMAT) throw new Error(`This build cannot open a match of format ${header.format}`);
    return new Log(sql, header);
  }

  static create(storage: DurableObjectStorage, header: Header, first: Entry): Log {
    storage.transactionSync(() => {
      storage.sql.exec(SCHEMA);
      storage.sql.exec("INSERT INTO header VALUES (?)", JSON.stringify(header));
      store(storage.sql, null, first, {});
    });
    return new Log(storage.sql, header);
  }

  append(entry: Entry, cause: Cause): void {
    store(this.sql, entry.version % PAGE === 0 ? null : this.head.table, entry, cause);
    this.head = entry;
    if (cause.request) this.requests.add(cause.request);
  }

  at(version: number): Entry {
    return this.between(version, version)[0] as Entry;
  }

  /** Both ends included. */
  between(first: number, last: number): Entry[] {
    const entries = entriesOf(this.pages(pageOf(first), pageOf(last)));
    return entries.filter(({ version }) => version >= first && version <= last);
  }

  happenings(after: number, last: number): Happening[] {
    return after + 1 === last && last === this.head.version ? [this.head] : this.stored(after, last);
  }

  causesAfter(version: number): Cause[] {
    return this.stored(version, this.head.version).map(({ request, actors, undoneTo }) => ({
      request,
      actors,
      undoneTo,
    }));
  }

  isRecent(request: string): boolean {
    return this.requests.has(request);
  }

  /** Looks further back, for requests that say nothing of when they were first sent. */
  has(request: string): boolean {
    const search = "SELECT 1 FROM log WHERE page >= ? AND instr(versions, ?)";
    const field = `"request":${JSON.stringify(request)}`;
    return this.sql.exec(search, pageOf(this.head.version) - COMMAND_PAGES, field).toArray().length > 0;
  }

  private stored(after: number, last: number): Stored[] {
    if (after >= last) return [];
    return this.pages(pageOf(after + 1), pageOf(last)).filter(({ version }) => version > after && version <= last);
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

function entriesOf(wholePages: Stored[]): Entry[] {
  let table: Table | null = null;
  return wholePages.map(({ version, time, events, delta }) => {
    table = patch<Table>(table, delta);
    return { version, time, events, table };
  });
}

function store(sql: SqlStorage, before: Table | null, { table, ...happening }: Entry, cause: Cause): void {
  const stored: Stored = { ...happening, ...cause, delta: diff(before, table) };
  sql.exec(APPEND, pageOf(stored.version), JSON.stringify(stored));
}
