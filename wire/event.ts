import type { Corner } from "../rules/event/corners.ts";
import type { Clearing, Entrant, EventFormat, Played, Standing, TableResult } from "../rules/event/types.ts";
import type { Text } from "../rules/game.ts";
import type { Delta } from "./delta.ts";
import type { Problem } from "./errors.ts";

export const EVENT_LIMITS = {
  nameLength: 80,
  rosterLength: 16_384,
  /** How often a team can take back its word that it is ready for one match. */
  takeBacks: 20,
} as const;

export interface EventTable extends Played {
  /** Its place in `tables`, which commands quote. */
  table: number;
  /** The sides that have said they are there. A bot always is. */
  ready: Corner[];
  /** Whether the organiser can give or change its result without `clearLater`. */
  settleable: boolean;
  /** Why it is being played again, until it has a new result. */
  cleared: Clearing | null;
  /** Its match's corrected result, which waits for the organiser because people have begun a later table. */
  correction: TableResult | null;
}

/** All of it is public: every viewer gets the same. */
export interface EventSnapshot {
  id: string;
  name: string;
  game: string;
  /** The name of the map or board. */
  title: Text;
  format: EventFormat;
  build: string;
  version: number;
  status: "playing" | "finished";
  teams: Entrant[];
  tables: EventTable[];
  standings: Standing[];
  champions: number[];
  expiresAt: number;
}

/** The tokens that the organiser hands out. */
export interface EventKeys {
  /** By team; null for a bot. */
  teams: (string | null)[];
  /** The host's token at every table. */
  host: string;
  /** The referee's seat at every table, where the options call for one. */
  referee: string | null;
}

export type EventFrame =
  | ({ type: "snapshot" } & EventSnapshot)
  | { type: "delta"; version: number; delta: Delta }
  | { type: "error"; status: number; error: Problem };

export type EventRole = "team" | "organiser";

export const eventPath = (id: string): string => `/e/${id}`;

/** The token goes in the fragment, which browsers never send. */
export const privatePath = (id: string, role: EventRole, token?: string): string =>
  `${eventPath(id)}/${role}${token ? `#token=${token}` : ""}`;
