import * as v from "valibot";
import { CORNERS } from "../rules/event/corners.ts";
import { readRoster, rosterFault, tidyName } from "../rules/event/roster.ts";
import { type Entrant, EVENT_FORMATS, type EventFormat } from "../rules/event/types.ts";
import { BOT_LEVELS } from "../rules/game.ts";
import { lengthOf } from "../rules/text.ts";
import { refuse } from "./errors.ts";
import { EVENT_LIMITS } from "./event.ts";
import { LIMITS } from "./limits.ts";
import { nameSchema } from "./names.ts";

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

export const eventCreationSchema = v.object({
  name: v.pipe(
    name,
    v.check(
      (name) => lengthOf(name) <= EVENT_LIMITS.nameLength,
      `An event's name has at most ${EVENT_LIMITS.nameLength} characters`,
    ),
  ),
  game: v.string(),
  options: v.nullish(v.unknown(), {}),
  format: v.picklist(EVENT_FORMATS),
  teams: v.lazy((teams): v.GenericSchema<unknown, Entrant[]> => (typeof teams === "string" ? pasted : listed)),
});

const aimed = {
  table: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  id: v.nullish(v.union([v.string(), v.number()])),
};

/** Consent to clearing the later tables that people began, if the change sends another team on. */
const clearLater = v.optional(v.boolean());

/** Each says how things should stand, so it can be sent twice. With an `id`, that holds after later commands too. */
export const eventCommandSchema = v.variant("type", [
  v.object({ type: v.literal("ready"), ...aimed, ready: v.optional(v.boolean(), true) }),
  v.object({ type: v.literal("start"), ...aimed }),
  v.object({ type: v.literal("settle"), ...aimed, winners: v.array(v.picklist(CORNERS)), clearLater }),
  v.object({ type: v.literal("replay"), ...aimed, match: v.nullable(v.string()), clearLater }),
]);

export type EventCommand = v.InferOutput<typeof eventCommandSchema>;

export function checkRoster(teams: Entrant[], format: EventFormat): void {
  const fault = rosterFault(teams, format, LIMITS.nameLength);
  if (!fault) return;
  if ("name" in fault) throw refuse(fault.code, `See "${fault.name.slice(0, 2 * LIMITS.nameLength)}".`);
  throw refuse(fault.code, `The limit is ${fault.limit}, and the list has ${fault.count}.`);
}
