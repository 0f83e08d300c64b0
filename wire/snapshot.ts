import type { BotLevel, Ranking, Result, Side, Text, Typed } from "../rules/game.ts";
import type { Delta } from "./delta.ts";

export type Status = "lobby" | "playing" | "finished";
export type Seating = "open" | "invite";
export type RematchBy = "anyone" | "host";

/** A free seat has neither a name nor a bot. A seat lent to a bot has both. */
export interface Seat {
  seat: string;
  /** Null for an official. */
  side: Side | null;
  /** From 1, where its side has several seats. */
  number?: number;
  name: string | null;
  bot: BotLevel | null;
  /** What an event calls the bot in this seat. */
  botName?: string;
  /** A free seat that only the host can hand out. */
  reserved?: true;
}

/** What happens at the table rather than in the game. Everyone is told. */
export type ServiceEvent =
  | { type: "seat-taken"; seat: string; name: string }
  | { type: "seat-renamed"; seat: string; name: string }
  /** `left` if its own player got up. */
  | { type: "seat-freed"; seat: string; left?: true }
  | { type: "seat-lent"; seat: string }
  | { type: "seat-reclaimed"; seat: string }
  | { type: "match-started" }
  | { type: "undone"; seat: string; to: number }
  | { type: "resign-offered"; seat: string }
  | { type: "resign-withdrawn"; seat: string }
  | { type: "rematch-made"; match: string };

const SERVICE_EVENTS: ServiceEvent["type"][] = [
  "seat-taken",
  "seat-renamed",
  "seat-freed",
  "seat-lent",
  "seat-reclaimed",
  "match-started",
  "undone",
  "resign-offered",
  "resign-withdrawn",
  "rematch-made",
];

export const isServiceEvent = (event: Typed): event is ServiceEvent =>
  SERVICE_EVENTS.some((type) => type === event.type);

export type Logged<LogEvent> = (LogEvent | ServiceEvent) & { version: number; time: number };

export interface Snapshot<View = unknown, Action = Typed, LogEvent = Typed> {
  id: string;
  game: string;
  /** The name of the map or board. */
  title: Text;
  /** The options but for the map or board. */
  options: object;
  /** Changes with each deploy. A view from one build cannot take another's deltas. */
  build: string;
  version: number;
  status: Status;
  seating: Seating;
  rematchBy: RematchBy;
  /** `out` marks one that has stopped playing while the others went on. */
  sides: { id: Side; out?: true }[];
  seats: Seat[];
  /** The seats this token plays. */
  you: string[];
  /** The seats whose secrets this token sees without being able to act. */
  follows: string[];
  host: boolean;
  /** Null in the lobby. */
  view: View | null;
  events: Logged<LogEvent>[];
  actions: Record<string, Action[]>;
  /** The types of command this token may send now. */
  commands: string[];
  /** The versions that this token's `undo` can go back to, latest last. */
  undoable: number[];
  /** Those of this token's seats that play is waiting for. */
  awaited: string[];
  score: Record<Side, number> | null;
  /** As things stand. Null in the lobby. */
  ranking: Ranking | null;
  result: (Result & { ranking: Ranking }) | null;
  /** Seats that have offered to resign. */
  resigning: string[];
  /** The id of the rematch, once there is one. */
  rematch: string | null;
  /** The id of the event this match belongs to. */
  event: string | null;
  expiresAt: number;
  /** On request: the view at version `since` as a delta from null, then the delta to each later version. */
  steps?: Delta[];
}

export const PHRASES = ["hello", "good-luck", "well-played", "oops", "thanks", "your-turn", "good-game"] as const;
export type Phrase = (typeof PHRASES)[number];

/** Which claim a device has open, if any. Officials share a token, so each device makes up an id for itself. */
export type Judging = { kind: "judging"; claim: string | null; device: string };
/** A device that says nothing for this long has closed its claim. */
export const JUDGING_LIFE_MS = 75_000;

/** A ping reaches the sender's team, a phrase everyone, and `judging` the host and the officials. None is stored. */
export type Signal = { kind: "ping"; at: string } | { kind: "phrase"; phrase: Phrase } | Judging;
/** The host's own have no seat. */
export type SentSignal = Signal & { seat: string | null; time: number };

/** What changes without making a version. It travels beside the snapshot, so a 304 carries it too. */
export interface Live {
  now: number;
  /** Milliseconds to wait before polling again. */
  poll: number;
  /** For each person's seat: true while online, else the time of their last contact. */
  presence: Record<string, true | number>;
  signals: SentSignal[];
}

export const LIVE_HEADER = "Bandeira-Live";

/** Silence after which another player may lend a seat to a bot. */
export const LEND_AFTER_MS = 120_000;

export interface Created {
  id: string;
  url: string;
  hostToken: string;
}

export interface Settings {
  tileUrl: string;
  tileAttribution: string;
}
