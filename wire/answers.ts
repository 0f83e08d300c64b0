import * as v from "valibot";
import { BOT_LEVELS } from "../rules/game.ts";
import type { Delta } from "./delta.ts";
import type { Problem } from "./failure.ts";

// What the service answers. These describe it in the OpenAPI document and give snapshot.ts its types, and no page loads them.

const strings = v.array(v.string());
const whole = v.pipe(v.number(), v.integer());

const messageSchema = v.object({
  id: v.string(),
  time: whole,
  /** Null for a host with no seat, who has no name either. */
  seat: v.nullable(v.string()),
  name: v.nullable(v.string()),
  /** The sender's side, or null for an official. */
  from: v.nullable(v.string()),
  to: v.picklist(["all", "team", "officials"]),
  /** Whose team, or whose thread with the officials. Null in a message to all. */
  side: v.nullable(v.string()),
  text: v.string(),
  /** A call for help, or an official's "on our way". Neither has a text, so each is read in the reader's language. */
  kind: v.optional(v.picklist(["help", "coming"])),
});

export const chatSchema = v.object({
  /** It grows whenever there is something new for this token, and is `chat` in the live data. */
  mark: whole,
  messages: v.array(messageSchema),
  off: v.boolean(),
  muted: strings,
});

/** Somebody asks to be let back into a seat. Their own screen shows the `code`, by which the others can know them. */
export const returnSchema = v.object({ seat: v.string(), code: v.string(), time: whole });

/** A free seat has neither a name nor a bot. A seat lent to a bot has both. */
const seatSchema = v.object({
  seat: v.string(),
  /** Null for an official. */
  side: v.nullable(v.string()),
  /** From 1, where its side has several seats. */
  number: v.optional(whole),
  name: v.nullable(v.string()),
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  /** What an event calls the bot in this seat. */
  botName: v.optional(v.string()),
  /** A free seat that only the host can hand out. */
  reserved: v.optional(v.literal(true)),
});

export const snapshotSchema = v.object({
  id: v.string(),
  game: v.string(),
  /** The name of the map or board. */
  title: v.union([v.string(), v.object({ en: v.string(), pt: v.string() })]),
  /** The options but for the map or board. */
  options: v.looseObject({}) as v.GenericSchema<object>,
  /** Changes with each deploy. A view from one build cannot take another's deltas. */
  build: v.string(),
  version: whole,
  status: v.picklist(["lobby", "playing", "finished"]),
  seating: v.picklist(["open", "invite"]),
  rematchBy: v.picklist(["anyone", "host"]),
  /** Whoever takes a seat in the lobby takes its whole side, and the match starts once every side has its player. */
  duel: v.optional(v.literal(true)),
  /** `out` marks one that has stopped playing while the others went on. */
  sides: v.array(v.object({ id: v.string(), out: v.optional(v.literal(true)) })),
  seats: v.array(seatSchema),
  /** The seats this token plays. */
  you: strings,
  /** The seats whose secrets this token sees without being able to act. */
  follows: strings,
  host: v.boolean(),
  /** Null in the lobby. */
  view: v.nullable(v.looseObject({})),
  events: v.array(v.looseObject({ type: v.string(), version: whole, time: whole })),
  actions: v.record(v.string(), v.array(v.looseObject({ type: v.string() }))),
  /** The types of command this token may send now. */
  commands: strings,
  /** The versions that this token's `undo` can go back to, latest last. */
  undoable: v.array(whole),
  /** Those of this token's seats that play is waiting for. */
  awaited: strings,
  score: v.nullable(v.record(v.string(), v.number())),
  /** As things stand. Null in the lobby. */
  ranking: v.nullable(v.array(strings)),
  result: v.nullable(v.object({ winners: strings, reason: v.string(), ranking: v.array(strings) })),
  /** Seats that have offered to resign. */
  resigning: strings,
  /** The id of the rematch, once there is one. */
  rematch: v.nullable(v.string()),
  /** The id of the event this match belongs to. */
  event: v.nullable(v.string()),
  /** When the lobby will start by itself. */
  startsAt: v.nullable(whole),
  /** Null for a spectator. */
  briefing: v.nullable(v.object({ text: v.string(), place: v.string(), phone: v.string() })),
  expiresAt: whole,
  /** On request: the view at version `since` as a delta from null, then the delta to each later version. */
  steps: v.optional(v.array(v.unknown() as v.GenericSchema<Delta>)),
});

export const createdSchema = v.object({
  id: v.string(),
  url: v.string(),
  hostToken: v.string(),
});

export const settingsSchema = v.object({
  tileUrl: v.string(),
  tileAttribution: v.string(),
  pushKey: v.nullable(v.string()),
});

export const tokenSchema = v.object({ token: v.string() });

export const errorSchema = v.object({
  error: v.object({ code: v.string(), message: v.string() }) satisfies v.GenericSchema<Problem>,
});

/** A snapshot without its view or actions, for a list of matches. */
export const summarySchema = v.object({
  ...snapshotSchema.entries,
  now: whole,
  /** When the time to do what this token is waited for runs out. */
  until: v.nullable(whole),
});
