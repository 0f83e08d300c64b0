import * as v from "valibot";
import { BOT_LEVELS } from "../rules/game.ts";
import type { Delta } from "./delta.ts";
import type { Problem } from "./errors.ts";
import type { Created, Settings, Snapshot } from "./snapshot.ts";

// What the service answers, for the OpenAPI document. `satisfies` ties each to the type that the service builds.

const strings = v.array(v.string());
const whole = v.pipe(v.number(), v.integer());

export const snapshotSchema = v.object({
  id: v.string(),
  game: v.string(),
  title: v.union([v.string(), v.object({ en: v.string(), pt: v.string() })]),
  options: v.looseObject({}) as v.GenericSchema<object>,
  build: v.string(),
  version: whole,
  status: v.picklist(["lobby", "playing", "finished"]),
  seating: v.picklist(["open", "invite"]),
  rematchBy: v.picklist(["anyone", "host"]),
  sides: v.array(v.object({ id: v.string(), out: v.optional(v.literal(true)) })),
  seats: v.array(
    v.object({
      seat: v.string(),
      side: v.nullable(v.string()),
      number: v.optional(whole),
      name: v.nullable(v.string()),
      bot: v.nullable(v.picklist(BOT_LEVELS)),
      botName: v.optional(v.string()),
      reserved: v.optional(v.literal(true)),
    }),
  ),
  you: strings,
  follows: strings,
  host: v.boolean(),
  view: v.nullable(v.looseObject({})),
  events: v.array(v.looseObject({ type: v.string(), version: whole, time: whole })),
  actions: v.record(v.string(), v.array(v.looseObject({ type: v.string() }))),
  commands: strings,
  undoable: v.array(whole),
  awaited: strings,
  score: v.nullable(v.record(v.string(), v.number())),
  ranking: v.nullable(v.array(strings)),
  result: v.nullable(v.object({ winners: strings, reason: v.string(), ranking: v.array(strings) })),
  resigning: strings,
  rematch: v.nullable(v.string()),
  event: v.nullable(v.string()),
  expiresAt: whole,
  steps: v.optional(v.array(v.unknown() as v.GenericSchema<Delta>)),
}) satisfies v.GenericSchema<Snapshot>;

export const createdSchema = v.object({
  id: v.string(),
  url: v.string(),
  hostToken: v.string(),
}) satisfies v.GenericSchema<Created>;

export const settingsSchema = v.object({
  tileUrl: v.string(),
  tileAttribution: v.string(),
}) satisfies v.GenericSchema<Settings>;

export const tokenSchema = v.object({ token: v.string() });

export const errorSchema = v.object({
  error: v.object({ code: v.string(), message: v.string() }) satisfies v.GenericSchema<Problem>,
});
