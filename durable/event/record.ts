import { isPlayedAt } from "../../rules/event/fixture.ts";
import { schedule } from "../../rules/event/schedule.ts";
import { NO_TIMETABLE } from "../../rules/event/timetable.ts";
import type {
  Clearing,
  Draw,
  Entrant,
  EventFormat,
  Grounds,
  Played,
  Progress,
  TableRuling,
  TeamStatus,
} from "../../rules/event/types.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import type { Holder } from "../match/situation.ts";

/** The version of the stored form: these types and the order of rules/event's tables. */
export const EVENT_FORMAT = 1;

/** A team keeps its place in the list for good, whatever becomes of it. */
export interface Entry extends Entrant {
  status?: TeamStatus;
  present?: true;
  /** The organiser has never approved it, so its name is not public. */
  unapproved?: true;
  /** How often its link has been replaced, and how often it has changed its check-in. */
  replaced?: number;
  checkIns?: number;
}

type Settings = Pick<
  EventSnapshot,
  "rounds" | "topCut" | "signUp" | "checkIn" | "cardboard" | "timetable" | "look" | "logo"
>;

/** All but what happens at the tables. It holds no token, only their stored forms. */
export interface EventHeader extends Settings {
  storedFormat: number;
  id: string;
  name: string;
  game: string;
  /** The game's own format in which `setup` was stored. It is 1 where it is missing. */
  gameFormat?: number;
  setup: unknown;
  format: EventFormat;
  teams: Entry[];
  /** Every team, in the order in which they are seeded. */
  order: number[];
  /** Null while the event is gathering its teams. */
  draw: Draw | null;
  /** Its time came with too few teams, so it waits for the organiser. */
  stalled?: boolean;
  /** The first round whose time had not come at the last version. */
  roundAhead?: number;
  /** Digests of the latest commands that had an id, and were not about one table. */
  commands?: string[];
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
  /** The teams that have said they are there, or given a score. */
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
  /** Since when it has been open, or in play. */
  stage?: { status: "open" | "playing"; since: number };
  grounds?: Grounds;
  /** Its match has yet to hear of a team's new name or link. */
  reseat?: true;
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

/** An event as its commands change it. */
export interface Course {
  header: EventHeader;
  records: TableRecord[];
}

const USUAL: Settings = {
  rounds: null,
  topCut: null,
  signUp: null,
  checkIn: false,
  cardboard: false,
  timetable: NO_TIMETABLE,
  look: { description: "", sponsor: "", accent: null, banner: null, theme: "dark" },
  logo: null,
};

export type Founding = Omit<EventHeader, keyof Settings | "order" | "draw">;

/** The first release stored only this much. Its teams all took part, in the order of the list. */
export function completeHeader(stored: Founding): EventHeader {
  const order = [...stored.teams.keys()];
  return { ...USUAL, order, draw: { seeds: order }, ...stored };
}

/** The schedule carries each record's fields along. No table opens before its round's time. */
export function tablesOf({ format, draw, roundAhead = Infinity }: EventHeader, records: TableRecord[]): Table[] {
  const tables = draw ? (schedule(format, draw, records) as Table[]) : [];
  return tables.map((table) =>
    table.status === "open" && table.round >= roundAhead ? { ...table, status: "waiting" } : table,
  );
}

export const hasStarted = (records: TableRecord[]): boolean =>
  records.some((record) => isPlayedAt(record) || record.cleared || record.earlier.length > 0);

export const withStatus = ({ teams, order }: EventHeader, status?: TeamStatus): number[] =>
  order.filter((team) => teams[team]?.status === status);

/** Nobody is sent to a match before it exists, or once it is gone. */
export const shownMatch = ({ match, heard, deleted }: TableRecord): string | null =>
  heard === null || deleted ? null : match;

export const isUnopened = ({ match, heard, result }: TableRecord): boolean =>
  match !== null && heard === null && !result;
