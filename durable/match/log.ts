import type { Typed } from "../../rules/game.ts";
import { diff, patch } from "../../wire/delta.ts";
import { type Cause, type Entry, FORMAT, type Header, type Table } from "./table.ts";

/** Every so many versions the table is stored whole, so waking up reads a few rows however long the match is. */
const WHOLE_EVERY = 32;

/** One row a version and no second index, since Cloudflare bills each index as another row written. */
const SCHEMA = `
  CREATE TABLE header (json TEXT NOT NULL);
  CREATE TABLE log (
    version INTEGER PRIMARY KEY, time INTEGER NOT NULL, delta TEXT NOT NULL, events TEXT NOT NULL,
    request TEXT, actors TEXT NOT NULL, undone_to INTEGER
  )`;

type Row = { version: number; time: number; delta: string; events: string };
type CauseRow = { request: string | null; actors: string; undone_to: number | null };

export type Happening = Omit<Entry, "table">;

/** A match's storage: its header, and its versions as deltas. Reading one never runs the rules. */
export class Log {
  head: Entry;
  /** Recent request ids, which catch a repeat even if it comes with a newer `seen`. */
  private readonly requests: Set<string>;

  private constructor(
    private readonly sql: SqlStorage,
    readonly header: Header,
  ) {
    const { last } = sql.exec<{ last: number }>("SELECT max(version) AS last FROM log").one();
    this.head = this.at(last);
    this.requests = new Set(this.causesAfter(last - WHOLE_EVERY).flatMap(({ request }) => request ?? []));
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
      insert(storage.sql, null, first, {});
    });
    return new Log(storage.sql, header);
  }

  append(entry: Entry, cause: Cause): void {
    insert(this.sql, entry.version % WHOLE_EVERY === 0 ? null : this.head.table, entry, cause);
    this.head = entry;
    if (cause.request) this.requests.add(cause.request);
  }

  at(version: number): Entry {
    return this.between(version, version)[0] as Entry;
  }

  /** Both ends included. */
  between(first: number, last: number): Entry[] {
    const rows = this.sql.exec<Row>(
      "SELECT version, time, delta, events FROM log WHERE version BETWEEN ? AND ?",
      first - (first % WHOLE_EVERY),
      last,
    );
    const entries: Entry[] = [];
    let table: Table | null = null;
    for (const { version, time, delta, events } of rows) {
      table = patch<Table>(table, JSON.parse(delta));
      if (version >= first) entries.push({ version, time, table, events: JSON.parse(events) });
    }
    return entries;
  }

  happenings(after: number, last: number): Happening[] {
    if (after >= last) return [];
    if (after + 1 === this.head.version) return [this.head];
    return this.sql
      .exec<Omit<Row, "delta">>("SELECT version, time, events FROM log WHERE version > ? AND version <= ?", after, last)
      .toArray()
      .map((row) => ({ ...row, events: JSON.parse(row.events) as Typed[] }));
  }

  causesAfter(version: number): Cause[] {
    if (version >= this.head.version) return [];
    return this.sql
      .exec<CauseRow>("SELECT request, actors, undone_to FROM log WHERE version > ?", version)
      .toArray()
      .map((row) => ({
        request: row.request ?? undefined,
        actors: row.actors.split(" "),
        undoneTo: row.undone_to ?? undefined,
      }));
  }

  isRecent(request: string): boolean {
    return this.requests.has(request);
  }

  /** Searches the whole log, for requests that say nothing of when they were first sent. */
  has(request: string): boolean {
    return this.isRecent(request) || this.sql.exec("SELECT 1 FROM log WHERE request = ?", request).toArray().length > 0;
  }
}

function insert(sql: SqlStorage, before: Table | null, { version, time, table, events }: Entry, cause: Cause): void {
  sql.exec(
    "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
    version,
    time,
    JSON.stringify(diff(before, table)),
    JSON.stringify(events),
    cause.request ?? null,
    cause.actors?.join(" ") ?? "",
    cause.undoneTo ?? null,
  );
}
