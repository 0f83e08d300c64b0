import type { Game } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import { diffText, patch } from "../../wire/delta.ts";
import { upgradedState, withUpgradedSetup } from "../upgrade.ts";
import { PAGES_SCHEMA, Pages, type Stored, type Written } from "./pages.ts";
import { type Cause, type Entry, type EventsAt, entryOf, type Header, type Situation } from "./situation.ts";

/** For how many versions a command's id is remembered. A retry comes within moments. */
const COMMAND_VERSIONS = 512;

/** A match's storage: its header, and its versions as deltas. Reading one never runs the rules. */
export class Log {
  header: Header;
  readonly game: Game;
  head!: Entry;
  /** The game's format in which the head is stored. A delta cannot lead from one format to another. */
  private headFormat!: number;
  /** Recent requests by id, which catch a repeat even if it comes with a newer `seen`. */
  private readonly requests = new Map<string, Cause>();
  private readonly pages: Pages;
  private unwritten: Written[] = [];

  private constructor(
    readonly sql: SqlStorage,
    stored: Header,
  ) {
    this.pages = new Pages(sql, stored.format);
    this.header = withUpgradedSetup(stored);
    this.game = gameById(stored.game) as Game;
    this.readHead();
  }

  private readHead(): void {
    const recent = this.pages.load();
    const lastPage = recent.slice(recent.findLastIndex(({ version }) => this.pages.beginsPage(version)));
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
    return header && new Log(sql, header);
  }

  static create(storage: DurableObjectStorage, header: Header, first: Entry): Log {
    storage.transactionSync(() => {
      storage.sql.exec(`CREATE TABLE header (json TEXT NOT NULL); ${PAGES_SCHEMA}`);
      storage.sql.exec("INSERT INTO header VALUES (?)", JSON.stringify(header));
      new Pages(storage.sql, header.format).add([written({ gameFormat: header.gameFormat }, first, {})]);
    });
    return new Log(storage.sql, header);
  }

  /** Nothing is stored, and no read of the log sees it, until `write`. */
  append(entry: Entry, cause: Cause): void {
    const { format } = this.game;
    const isWhole = this.pages.beginsPage(entry.version) || this.headFormat !== format;
    this.unwritten.push(written(isWhole ? { gameFormat: format } : { situation: this.head.situation }, entry, cause));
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
      this.pages.add(unwritten);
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
    const field = `"request":${JSON.stringify(request)}`;
    return (
      this.recent(request) ??
      this.pages.search(this.head.version - COMMAND_VERSIONS, field).find((stored) => stored.request === request)
    );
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
    const { pages } = this;
    for (let page = pages.of(firstVersion); page <= pages.of(lastVersion); page++) yield pages.read(page);
  }
}

function entriesOf(game: Game, page: Stored[]): Entry[] {
  let situation: Situation | null = null;
  let format = 1;
  return page.map(({ version, time, events, delta, gameFormat }) => {
    situation = patch<Situation>(situation, delta);
    format = gameFormat ?? format;
    const state = upgradedState(game, situation.state, format);
    return entryOf(version, time, { ...situation, state }, events);
  });
}

/** What a version is stored against: the situation before it, or else nothing but a format. */
type Base = { situation?: Situation; gameFormat?: number };

function written({ situation: before, gameFormat }: Base, entry: Entry, cause: Cause): Written {
  const { version, time, events } = entry;
  const { request, asked, actors, undoneTo } = cause;
  const rest: Omit<Stored, "delta"> = { version, time, events, request, asked, actors, undoneTo, gameFormat };
  return { version, text: `${JSON.stringify(rest).slice(0, -1)},"delta":${diffText(before, entry.situation)}}` };
}
