import type { Delta } from "../../wire/delta.ts";
import type { Cause, EventsAt } from "./situation.ts";

/** A version whose delta is the whole situation says in which of the game's formats it and those after it are. */
export type Stored = EventsAt & Cause & { delta: Delta; gameFormat?: number };

/** A `Stored` as JSON. */
export interface Written {
  version: number;
  text: string;
}

/**
 * Cloudflare bills each row written and each row deleted. Adding a version writes one row either way, and a `page` of
 * versions to a row makes deleting the match cheap. But SQLite rewrites all of a row that grows, so the newest versions
 * wait in one small row, the tail, until they pass `tail` characters. A match keeps the layout of its format for life.
 */
const LAYOUTS: Record<number, { page: number; tail: number }> = {
  1: { page: 16, tail: 0 },
  2: { page: 32, tail: 4000 },
};

const TAIL = -1;

/** A match that wakes knows the requests of this many versions, or more. */
const RECENT = 32;

/** No second index, which would be billed as another row written. `versions` is JSON objects joined by commas. */
export const PAGES_SCHEMA = "CREATE TABLE log (page INTEGER PRIMARY KEY, versions TEXT NOT NULL)";
const APPEND =
  "INSERT INTO log VALUES (?, ?) ON CONFLICT DO UPDATE SET versions = versions || ',' || excluded.versions";
const REPLACE = "INSERT INTO log VALUES (?, ?) ON CONFLICT DO UPDATE SET versions = excluded.versions";

const parsed = (versions: string): Stored[] => JSON.parse(`[${versions}]`);

/** The rows that hold a match's versions. */
export class Pages {
  private readonly size: number;
  private readonly tailRoom: number;
  private last = 0;
  /** The versions of the last page that its row does not have yet. */
  private tail = "";

  constructor(
    private readonly sql: SqlStorage,
    format: number,
  ) {
    const layout = LAYOUTS[format];
    if (!layout) throw new Error(`This build cannot open a match of format ${format}`);
    this.size = layout.page;
    this.tailRoom = layout.tail;
  }

  of(version: number): number {
    return Math.floor(version / this.size);
  }

  beginsPage(version: number): boolean {
    return version % this.size === 0;
  }

  /** Finds where the stored versions end, and gives the last page and at least `RECENT` versions before it. It comes before any other read. */
  load(): Stored[] {
    const query = "SELECT versions FROM log WHERE page >= (SELECT max(page) FROM log) - ? AND page >= 0";
    const rows = this.sql.exec<{ versions: string }>(query, Math.ceil(RECENT / this.size)).toArray();
    const stored = rows.flatMap(({ versions }) => parsed(versions));
    const { version: newest } = stored.at(-1) as Stored;
    const tail = this.row(TAIL);
    // Emptying the tail would be one more row written, so it is left as it is when its page takes it in.
    const waiting = parsed(tail).filter(({ version }) => version > newest);
    this.last = this.of(newest);
    this.tail = waiting.length > 0 ? tail : "";
    return stored.concat(waiting);
  }

  read(page: number): Stored[] {
    return parsed(page === this.last && this.tail ? `${this.row(page)},${this.tail}` : this.row(page));
  }

  /** The versions of those rows, from this version's on, that have this text in them. The tail is not searched. */
  search(from: number, text: string): Stored[] {
    const query = "SELECT versions FROM log WHERE page >= ? AND instr(versions, ?)";
    const rows = this.sql.exec<{ versions: string }>(query, this.of(Math.max(0, from)), text).toArray();
    return rows.flatMap(({ versions }) => parsed(versions));
  }

  /** Writes one row for each page that these versions are on. */
  add(versions: Written[]): void {
    let isNew = false;
    for (const written of versions) {
      const { version, text } = written;
      isNew ||= this.beginsPage(version);
      this.tail = this.tail ? `${this.tail},${text}` : text;
      const isFull = this.beginsPage(version + 1);
      if (!isFull && written !== versions.at(-1)) continue;
      this.last = this.of(version);
      if (isNew || isFull || this.tail.length > this.tailRoom) {
        this.sql.exec(APPEND, this.last, this.tail);
        this.tail = "";
      } else this.sql.exec(REPLACE, TAIL, this.tail);
    }
  }

  private row(page: number): string {
    const [row] = this.sql.exec<{ versions: string }>("SELECT versions FROM log WHERE page = ?", page);
    return row?.versions ?? "";
  }
}
