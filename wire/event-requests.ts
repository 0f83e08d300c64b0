import * as v from "valibot";
import { CORNERS } from "../rules/event/corners.ts";
import { readRoster, rosterFault, tidyName } from "../rules/event/roster.ts";
import { type Entrant, EVENT_FORMATS, type EventFormat, TOP_CUTS } from "../rules/event/types.ts";
import { BOT_LEVELS } from "../rules/game.ts";
import { lengthOf } from "../rules/text.ts";
import { refuse } from "./errors.ts";
import { EVENT_LIMITS } from "./event.ts";
import { LIMITS } from "./limits.ts";
import { nameSchema } from "./names.ts";
import { ownToken, written } from "./requests.ts";

const name = v.pipe(v.string(), v.transform(tidyName), nameSchema);

const person = v.pipe(
  name,
  v.transform((name) => ({ name, bot: null })),
);
const described = v.object({ name, bot: v.nullish(v.picklist(BOT_LEVELS), null) });

// Choosing by type, where a union would try both, lets an error name its own cause.
const entrant = v.lazy((team): v.GenericSchema<unknown, Entrant> => (typeof team === "string" ? person : described));

const listed = v.array(entrant);

const pasted = v.pipe(
  v.string(),
  v.maxLength(EVENT_LIMITS.rosterLength, `A pasted list has at most ${EVENT_LIMITS.rosterLength} characters`),
  v.transform(readRoster),
);

const eventName = v.pipe(
  name,
  v.check(
    (name) => lengthOf(name) <= EVENT_LIMITS.nameLength,
    `An event's name has at most ${EVENT_LIMITS.nameLength} characters`,
  ),
);

const from = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
const minutes = from(1, 7 * 24 * 60);
const colour = v.nullish(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, "A colour is written as #2e7d32")), null);

/** What creation takes and `edit` changes. Each one given is replaced whole. */
const settings = {
  rounds: v.nullish(from(1)),
  topCut: v.nullish(v.picklist(TOP_CUTS)),
  signUp: v.nullish(
    v.object({
      capacity: v.optional(from(2)),
      waitingList: v.optional(v.boolean(), true),
      approval: v.optional(v.boolean(), false),
    }),
  ),
  checkIn: v.optional(v.boolean()),
  cardboard: v.optional(v.boolean()),
  timetable: v.optional(
    v.object({
      startsAt: v.nullish(from(0), null),
      roundMinutes: v.nullish(minutes, null),
      breaks: v.optional(
        v.pipe(
          v.array(v.object({ afterRound: from(1, 99), minutes, name: written(LIMITS.nameLength) })),
          v.maxLength(EVENT_LIMITS.breaks),
        ),
        [],
      ),
      graceMinutes: v.nullish(minutes, null),
    }),
  ),
  look: v.optional(
    v.object({
      description: written(EVENT_LIMITS.description),
      sponsor: written(EVENT_LIMITS.sponsor),
      accent: colour,
      banner: colour,
      theme: v.optional(v.picklist(["dark", "light"]), "dark"),
    }),
  ),
};

export const eventCreationSchema = v.object({
  name: eventName,
  game: v.string(),
  options: v.nullish(v.unknown(), {}),
  format: v.picklist(EVENT_FORMATS),
  teams: v.optional(
    v.lazy((teams): v.GenericSchema<unknown, Entrant[]> => (typeof teams === "string" ? pasted : listed)),
    [],
  ),
  ...settings,
});

/** A team that brings its own token can send this twice, and is entered once. */
export const signUpSchema = v.object({ name, token: v.optional(ownToken) });

const id = v.nullish(v.union([v.string(), v.number()]));
const aimed = { table: from(0), id };
const team = from(0);
const editSchema = v.object({
  type: v.literal("edit"),
  id,
  name: v.optional(eventName),
  format: v.optional(v.picklist(EVENT_FORMATS)),
  ...settings,
});

/** Consent to clearing the later tables that people began, if the change sends another team on. */
const clearLater = v.optional(v.boolean());

/** Each says how things should stand, so it can be sent twice. With an `id`, that holds after later commands too. */
export const eventCommandSchema = v.variant("type", [
  v.object({ type: v.literal("ready"), ...aimed, ready: v.optional(v.boolean(), true) }),
  v.object({ type: v.literal("start"), ...aimed, cardboard: v.optional(v.boolean()) }),
  v.object({ type: v.literal("settle"), ...aimed, winners: v.array(v.picklist(CORNERS)), clearLater }),
  v.object({ type: v.literal("replay"), ...aimed, match: v.nullable(v.string()), clearLater }),
  v.object({
    type: v.literal("score"),
    ...aimed,
    score: v.object(v.entriesFromList(CORNERS, from(-1e9, 1e9))),
    clearLater,
  }),
  v.object({ type: v.literal("add-team"), id, ...described.entries }),
  v.object({ type: v.literal("rename-team"), id, team, name }),
  v.object({ type: v.literal("withdraw"), id, team }),
  v.object({ type: v.literal("admit"), id, team }),
  v.object({ type: v.literal("replace-link"), id, team }),
  v.object({ type: v.literal("seed"), id, order: v.array(team) }),
  v.object({ type: v.literal("check-in"), id, team: v.optional(team), present: v.optional(v.boolean(), true) }),
  v.object({ type: v.literal("leave"), id }),
  v.object({ type: v.literal("begin"), id }),
  editSchema,
]);

export type EventCommand = v.InferOutput<typeof eventCommandSchema>;
export type EventCommandInput = v.InferInput<typeof eventCommandSchema>;
export type TableCommand = Extract<EventCommand, { table: number }>;
export type EventEdit = Omit<v.InferOutput<typeof editSchema>, "type" | "id">;

export function checkRoster(teams: Entrant[], format: EventFormat, fewest?: number): void {
  const fault = rosterFault(teams, format, LIMITS.nameLength, fewest);
  if (!fault) return;
  if ("name" in fault) throw refuse(fault.code, `See "${fault.name.slice(0, 2 * LIMITS.nameLength)}".`);
  throw refuse(fault.code, `The limit is ${fault.limit}, and the list has ${fault.count}.`);
}
