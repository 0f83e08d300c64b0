import * as v from "valibot";
import { createdSchema, snapshotSchema } from "./answers.ts";
import { eventSchema, keysSchema } from "./event-answers.ts";
import { eventCommandSchema, eventCreationSchema } from "./event-requests.ts";
import type { Operation } from "./operation.ts";
import { subscriptionSchema, unsubscriptionSchema } from "./push.ts";

const whole = snapshotSchema.entries.version;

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
  "POST /events/{id}/push": {
    summary: "Subscribe a team to push notices, at its tables too",
    body: subscriptionSchema,
    answers: { 204: null },
  },
  "DELETE /events/{id}/push": {
    summary: "End a team's subscription",
    body: unsubscriptionSchema,
    answers: { 204: null },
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
