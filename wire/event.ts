import type { InferOutput } from "valibot";
import type { Delta } from "./delta.ts";
import type { eventSchema, keysSchema } from "./event-answers.ts";
import type { Problem } from "./failure.ts";

export const EVENT_LIMITS = {
  nameLength: 80,
  rosterLength: 16_384,
  /** How often a team can take back its word that it is ready for one match. */
  takeBacks: 20,
  /** Beyond the capacity. */
  waitingList: 64,
  /** Every team that was ever entered, since each keeps its number. */
  entries: 400,
  signUpsPerMinute: 20,
  description: 1_000,
  sponsor: 120,
  logoBytes: 307_200,
  breaks: 12,
} as const;

export type EventSnapshot = InferOutput<typeof eventSchema>;
export type EventTable = EventSnapshot["tables"][number];
export type EventTeam = EventSnapshot["teams"][number];
export type EventLook = EventSnapshot["look"];
export type EventKeys = InferOutput<typeof keysSchema>;

export type EventFrame =
  | ({ type: "snapshot"; now?: number } & EventSnapshot)
  | { type: "delta"; version: number; delta: Delta }
  | { type: "error"; status: number; error: Problem };

export type EventRole = "team" | "organiser" | "referee";

export const eventPath = (id: string): string => `/e/${id}`;

/** The token goes in the fragment, which browsers never send. */
export const privatePath = (id: string, role: EventRole, token?: string): string =>
  `${eventPath(id)}/${role}${token ? `#token=${token}` : ""}`;

/** It changes with the picture, so that it can be cached for good. */
export const logoPath = ({ id, logo }: Pick<EventSnapshot, "id" | "logo">): string | null =>
  logo && `${eventPath(id)}/logo?v=${logo}`;
