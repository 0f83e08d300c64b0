import * as v from "valibot";
import { createdSchema, snapshotSchema } from "./answers.ts";
import { eventSchema, keysSchema } from "./event-answers.ts";
import { eventCommandSchema, eventCreationSchema, signUpSchema } from "./event-requests.ts";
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
    summary: "Send a command, as a team or the organiser",
    body: eventCommandSchema,
    answers: { 200: eventSchema },
  },
  "POST /events/{id}/sign-up": {
    summary: "Enter a team",
    body: signUpSchema,
    answers: { 201: v.object({ team: whole, token: v.string(), url: v.string() }) },
  },
  "GET /events/{id}/options": { summary: "Read the game's options, as organiser", answers: { 200: v.looseObject({}) } },
  "PUT /events/{id}/options": {
    summary: "Replace them, as organiser, until the start",
    body: v.looseObject({}),
    answers: { 200: eventSchema },
  },
  "PUT /events/{id}/logo": {
    summary: "Set the logo, as organiser",
    body: ["image/png", "image/jpeg", "image/webp", "image/gif"],
    answers: { 200: eventSchema },
  },
  "DELETE /events/{id}/logo": { summary: "Remove the logo, as organiser", answers: { 200: eventSchema } },
  "GET /events/{id}/referee": {
    summary: "Check the referee's token",
    answers: { 200: v.object({ referee: v.literal(true) }) },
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
  "GET /events/{id}/team": {
    summary: "Learn whose token this is",
    answers: { 200: v.object({ team: whole, name: v.optional(v.string()) }) },
  },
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
