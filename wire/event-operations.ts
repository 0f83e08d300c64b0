import * as v from "valibot";
import { CORNERS } from "../rules/event/corners.ts";
import { CLEARINGS, EVENT_FORMATS } from "../rules/event/types.ts";
import { BOT_LEVELS } from "../rules/game.ts";
import { createdSchema, snapshotSchema } from "./answers.ts";
import type { EventKeys, EventSnapshot } from "./event.ts";
import { eventCommandSchema, eventCreationSchema } from "./event-requests.ts";
import type { Operation } from "./operations.ts";

const { title, version: whole } = snapshotSchema.entries;
const corners = v.array(v.picklist(CORNERS));
const score = v.nullable(v.object(v.entriesFromList(CORNERS, v.number())));
const result = v.nullable(v.object({ winners: corners, reason: v.string() }));
const token = v.nullable(v.string());

const tableSchema = v.object({
  table: whole,
  round: whole,
  ...v.entriesFromList(CORNERS, v.nullable(whole)),
  next: v.nullable(whole),
  status: v.picklist(["waiting", "open", "playing", "tied", "finished", "bye"]),
  ready: corners,
  match: v.nullable(v.string()),
  score,
  result,
  settleable: v.boolean(),
  cleared: v.nullable(v.picklist(CLEARINGS)),
  correction: result,
});

const standingSchema = v.object(
  v.entriesFromList(["rank", "team", "played", "won", "shared", "lost", "scored", "conceded", "points"], whole),
);

const eventSchema = v.object({
  id: v.string(),
  name: v.string(),
  game: v.string(),
  title,
  format: v.picklist(EVENT_FORMATS),
  build: v.string(),
  version: whole,
  status: v.picklist(["playing", "finished"]),
  teams: v.array(v.object({ name: v.string(), bot: v.nullable(v.picklist(BOT_LEVELS)) })),
  tables: v.array(tableSchema),
  standings: v.array(standingSchema),
  champions: v.array(whole),
  expiresAt: whole,
}) satisfies v.GenericSchema<EventSnapshot>;

const keysSchema = v.object({
  teams: v.array(token),
  host: v.string(),
  referee: token,
}) satisfies v.GenericSchema<EventKeys>;

const CSV_QUERY = { excel: "With `pt`, semicolons separate the columns, as Excel expects in Portuguese." };

export const EVENT_OPERATIONS: Record<string, Operation> = {
  "POST /events": {
    summary: "Create an event",
    query: { lang: "The language in which the referee's seat is named." },
    body: eventCreationSchema,
    answers: { 201: v.object({ ...createdSchema.entries, privateUrl: v.string() }) },
  },
  "GET /events/{id}": { summary: "Read an event; If-None-Match is honoured", answers: { 200: eventSchema, 304: null } },
  "DELETE /events/{id}": { summary: "Delete the event and its matches, as organiser", answers: { 204: null } },
  "POST /events/{id}/commands": {
    summary: "Say that a team is ready; or start, settle or replay a table, as organiser",
    body: eventCommandSchema,
    answers: { 200: eventSchema },
  },
  "GET /events/{id}/socket": { summary: "Open the event's WebSocket", answers: { 101: null } },
  "GET /events/{id}/keys": { summary: "Read the tokens to hand out, as organiser", answers: { 200: keysSchema } },
  "GET /events/{id}/team": { summary: "Learn whose token this is", answers: { 200: v.object({ team: whole }) } },
  "GET /events/{id}/export": {
    summary: "Download the event",
    answers: { 200: v.object({ storedFormat: whole, ...eventSchema.entries }) },
  },
  "GET /events/{id}/standings.csv": {
    summary: "Download the standings",
    query: CSV_QUERY,
    answers: { 200: ["text/csv"] },
  },
  "GET /events/{id}/tables.csv": {
    summary: "Download every table's result",
    query: CSV_QUERY,
    answers: { 200: ["text/csv"] },
  },
};
