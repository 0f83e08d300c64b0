import { schedule } from "../../rules/event/schedule.ts";
import type { Clearing, Entrant, EventFormat, Played, Progress, TableRuling } from "../../rules/event/types.ts";
import type { Holder } from "../match/situation.ts";

/** The version of the stored form: these types and the order of rules/event's tables. */
export const EVENT_FORMAT = 1;

/** What never changes. It holds no token, only their stored forms. */
export interface EventHeader {
  storedFormat: number;
  id: string;
  name: string;
  game: string;
  /** The game's own format in which `setup` was stored. It is 1 where it is missing. */
  gameFormat?: number;
  setup: unknown;
  format: EventFormat;
  teams: Entrant[];
  /** Tables of two bots get a result and no match. */
  botsInMemory?: boolean;
  organiserKey: string;
  /** The host's key at every table. */
  hostKey: string;
  /** By team; null for a bot. */
  holders: (Holder | null)[];
  referee: Holder | null;
}

/** One table of the event. */
export interface TableRecord extends Progress {
  /** The last version of its match that was heard of, or null until that match is known to exist. */
  heard: number | null;
  /** The teams that have said they are there. */
  ready: number[];
  /** Matches that were played here and then set aside. */
  earlier: string[];
  /** Why the last of those, or a result with no match, was set aside. */
  cleared?: Clearing;
  /** Its match is gone, though its result stands. */
  deleted?: true;
  /** The rulings that its matches have yet to hear, by match. */
  untold?: Record<string, TableRuling>;
  /** What its match reported after people had begun a later table on the strength of the result before. */
  correction?: Pick<Progress, "score" | "result">;
  /** How often each team has taken back its word that it is ready. */
  takenBack?: Record<number, number>;
  /** How often two bots have tied here. */
  ties?: number;
  /** Digests of the latest commands that had an id. */
  commands?: string[];
}

export interface EventState {
  version: number;
  time: number;
  finishedAt: number | null;
  /** One for each table. */
  desks: TableRecord[];
}

export const EMPTY_RECORD: TableRecord = {
  match: null,
  score: null,
  result: null,
  heard: null,
  ready: [],
  earlier: [],
};

export type Table = Played & TableRecord;

/** The schedule carries each record's fields along. */
export const tablesOf = ({ format, teams }: EventHeader, records: TableRecord[]): Table[] =>
  schedule(format, teams.length, records) as Table[];

/** Nobody is sent to a match before it exists, or once it is gone. */
export const shownMatch = ({ match, heard, deleted }: TableRecord): string | null =>
  heard === null || deleted ? null : match;

export const isUnopened = ({ match, heard, result }: TableRecord): boolean =>
  match !== null && heard === null && !result;
