import type { InferOutput } from "valibot";
import type { BotLevel, Typed } from "../rules/game.ts";
import type { createdSchema, returnSchema, settingsSchema, snapshotSchema } from "./answers.ts";

type AnyGame = InferOutput<typeof snapshotSchema>;

export interface Snapshot<View = unknown, Action = Typed, LogEvent = Typed>
  extends Omit<AnyGame, "view" | "events" | "actions"> {
  /** Null in the lobby. */
  view: View | null;
  events: Logged<LogEvent>[];
  actions: Record<string, Action[]>;
}

export type Status = Snapshot["status"];
export type Seating = Snapshot["seating"];
export type RematchBy = Snapshot["rematchBy"];
export type Seat = Snapshot["seats"][number];
export type Created = InferOutput<typeof createdSchema>;
export type Return = InferOutput<typeof returnSchema>;
export type Summary = Snapshot & { now: number; until: number | null };
export type Settings = InferOutput<typeof settingsSchema>;

/** What happens at the table rather than in the game. Everyone is told. */
export type ServiceEvent =
  | { type: "seat-taken"; seat: string; name: string }
  | { type: "seat-renamed"; seat: string; name: string }
  /** `left` if its own player got up. */
  | { type: "seat-freed"; seat: string; left?: true }
  | { type: "seat-lent"; seat: string }
  | { type: "seat-reclaimed"; seat: string }
  | { type: "seat-readmitted"; seat: string }
  | { type: "options-changed" }
  | { type: "start-scheduled"; startsAt: number | null; bots: BotLevel }
  | { type: "briefing-changed" }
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
  "seat-readmitted",
  "options-changed",
  "start-scheduled",
  "briefing-changed",
  "match-started",
  "undone",
  "resign-offered",
  "resign-withdrawn",
  "rematch-made",
];

export const isServiceEvent = (event: Typed): event is ServiceEvent =>
  SERVICE_EVENTS.some((type) => type === event.type);

export type Logged<LogEvent> = (LogEvent | ServiceEvent) & { version: number; time: number };

export const PHRASES = ["hello", "good-luck", "well-played", "oops", "thanks", "your-turn", "good-game"] as const;
export type Phrase = (typeof PHRASES)[number];

/** Which claim a device has open, if any. Officials share a token, so each device makes up an id for itself. */
export type Judging = { kind: "judging"; claim: string | null; device: string };
/** A device that says nothing for this long has closed its claim. */
export const JUDGING_LIFE_MS = 75_000;

/** Where a team is, as a latitude and a longitude, to within `accuracy` metres. Null says that it has stopped sharing. */
export type Position = { kind: "position"; at: [number, number] | null; accuracy: number };
export const POSITION_LIFE_MS = 600_000;

/** A ping reaches the sender's team, a phrase everyone, and the other two the host and the officials. None is stored. */
export type Signal = { kind: "ping"; at: string } | { kind: "phrase"; phrase: Phrase } | Judging | Position;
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
  /** This token has a push subscription, so its pages should say when they are out of sight. */
  subscribed?: true;
  /** The `mark` of this token's chat, once it has any. */
  chat?: number;
  /** The requests to come back that nobody has answered, if there are any. */
  returns?: Return[];
}

export const LIVE_HEADER = "Bandeira-Live";
/** Carries the site's passphrase, percent-encoded, on a request that creates a match or an event. */
export const PASSPHRASE_HEADER = "Bandeira-Passphrase";

/** Silence after which another player may lend a seat to a bot. */
export const LEND_AFTER_MS = 120_000;
