import * as v from "valibot";
import {
  chatSchema,
  createdSchema,
  returnSchema,
  settingsSchema,
  snapshotSchema,
  summarySchema,
  tokenSchema,
} from "./answers.ts";
import { EVENT_OPERATIONS } from "./event-operations.ts";
import type { Operation } from "./operation.ts";
import { subscriptionSchema, unsubscriptionSchema } from "./push.ts";
import {
  claimSchema,
  commandSchema,
  creationSchema,
  moderationSchema,
  moveSchema,
  returningSchema,
  sayingSchema,
  signalSchema,
  startSchema,
} from "./requests.ts";

const PICTURES = ["image/jpeg", "image/webp"];
const BYTES = ["application/octet-stream"];
const STEPS = "Present: add the view at each version, as deltas.";

/** By "METHOD /path". */
export const OPERATIONS: Record<string, Operation> = {
  "GET /health": { summary: "Check that the service is up", answers: { 200: v.object({ ok: v.literal(true) }) } },
  "GET /settings": {
    summary: "Read the settings that pages need",
    query: { map: "Present: leave `pushKey` null, which saves a call to an object." },
    answers: { 200: settingsSchema },
  },
  "GET /openapi.json": { summary: "Read this document", answers: { 200: v.looseObject({ openapi: v.string() }) } },
  "POST /matches": { summary: "Create a match", body: creationSchema, answers: { 201: createdSchema } },
  "GET /matches/{id}": {
    summary: "Read a snapshot; If-None-Match is honoured",
    query: {
      at: "The version to show.",
      since: "Add the events after this version.",
      steps: STEPS,
      hidden: "Present: nobody is looking, so go on pushing.",
    },
    answers: { 200: snapshotSchema, 304: null },
  },
  "DELETE /matches/{id}": { summary: "Delete the match, as host", answers: { 204: null } },
  "POST /matches/{id}/seats": { summary: "Claim seats", body: claimSchema, answers: { 200: tokenSchema } },
  "POST /matches/{id}/start": { summary: "Start, as host", body: startSchema, answers: { 200: snapshotSchema } },
  "POST /matches/{id}/actions": {
    summary: "Make a move",
    query: { steps: STEPS },
    body: moveSchema,
    answers: { 200: snapshotSchema },
  },
  "POST /matches/{id}/commands": { summary: "Send a command", body: commandSchema, answers: { 200: snapshotSchema } },
  "POST /matches/{id}/signals": { summary: "Send a signal", body: signalSchema, answers: { 204: null } },
  "GET /matches/{id}/summary": {
    summary: "Read how the match stands, without counting as present",
    answers: { 200: summarySchema },
  },
  "GET /matches/{id}/chat": {
    summary: "Read the chat",
    query: { since: "Leave out the messages from before this time." },
    answers: { 200: chatSchema },
  },
  "POST /matches/{id}/chat": { summary: "Send a message", body: sayingSchema, answers: { 204: null } },
  "PUT /matches/{id}/chat": {
    summary: "Mute seats or turn chat off, as host",
    body: moderationSchema,
    answers: { 204: null },
  },
  "POST /matches/{id}/returns": {
    summary: "Ask to be let back into a seat",
    body: returningSchema,
    answers: { 200: v.object({ returning: v.nullable(returnSchema) }) },
  },
  "POST /matches/{id}/returns/{code}": { summary: "Let somebody back in", answers: { 204: null } },
  "DELETE /matches/{id}/returns/{code}": { summary: "Turn somebody away", answers: { 204: null } },
  "POST /matches/{id}/push": { summary: "Subscribe to push notices", body: subscriptionSchema, answers: { 204: null } },
  "DELETE /matches/{id}/push": { summary: "End a subscription", body: unsubscriptionSchema, answers: { 204: null } },
  "GET /matches/{id}/socket": { summary: "Open the WebSocket", answers: { 101: null } },
  "GET /matches/{id}/options": { summary: "Read the options, as host", answers: { 200: v.looseObject({}) } },
  "PUT /matches/{id}/options": {
    summary: "Replace the options, as host, until the start",
    body: v.looseObject({}),
    answers: { 200: snapshotSchema },
  },
  "GET /matches/{id}/invitations": {
    summary: "Read the token of each seat that the host handed out, as host",
    answers: { 200: v.record(v.string(), v.string()) },
  },
  "GET /matches/{id}/follower": {
    summary: "Get a token that sees these seats and cannot act",
    answers: { 200: tokenSchema },
  },
  "GET /matches/{id}/export": {
    summary: "Download the whole match as this viewer knows it",
    answers: { 200: v.object({ format: v.number(), ...snapshotSchema.entries }) },
  },
  "POST /matches/{id}/photos": {
    summary: "Store a photo for a claim",
    query: { seat: "The seat that it belongs to." },
    body: PICTURES,
    answers: { 201: v.object({ photo: v.number() }) },
  },
  "GET /matches/{id}/photos/{photo}": { summary: "Read a photo", answers: { 200: PICTURES } },
  "DELETE /matches/{id}/photos/{photo}": { summary: "Delete a photo, as host", answers: { 204: null } },
  "GET /matches/{id}/pictures/{picture}": {
    summary: "Read a picture that the board holds, by its territory's id",
    answers: { 200: [...PICTURES, "image/png"] },
  },
  "PUT /saves/{id}": { summary: "Keep a browser's encrypted seats", body: BYTES, answers: { 204: null } },
  "GET /saves/{id}": { summary: "Read saved seats", answers: { 200: BYTES } },
  "DELETE /saves/{id}": { summary: "Delete saved seats", answers: { 204: null } },
  ...EVENT_OPERATIONS,
};
