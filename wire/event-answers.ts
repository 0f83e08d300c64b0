import * as v from "valibot";
import { CORNERS } from "../rules/event/corners.ts";
import { CLEARINGS, EVENT_FORMATS, type Played, type Standing } from "../rules/event/types.ts";
import { BOT_LEVELS } from "../rules/game.ts";
import { snapshotSchema } from "./answers.ts";

const { title, version: whole } = snapshotSchema.entries;
const corners = v.array(v.picklist(CORNERS));
const score = v.nullable(v.object(v.entriesFromList(CORNERS, v.number())));
const result = v.nullable(v.object({ winners: corners, reason: v.string() }));
const token = v.nullable(v.string());

const tableSchema = v.object({
  /** Its place in `tables`, which commands quote. */
  table: whole,
  round: whole,
  ...v.entriesFromList(CORNERS, v.nullable(whole)),
  next: v.nullable(whole),
  status: v.picklist(["waiting", "open", "playing", "tied", "finished", "bye"]),
  /** The sides that have said they are there. A bot always is. */
  ready: corners,
  match: v.nullable(v.string()),
  score,
  result,
  /** Whether the organiser can give or change its result without `clearLater`. */
  settleable: v.boolean(),
  /** Why it is being played again, until it has a new result. */
  cleared: v.nullable(v.picklist(CLEARINGS)),
  /** Its match's corrected result, which waits for the organiser because people have begun a later table. */
  correction: result,
}) satisfies v.GenericSchema<Played>;

const standingSchema = v.object(
  v.entriesFromList(["rank", "team", "played", "won", "shared", "lost", "scored", "conceded", "points"], whole),
) satisfies v.GenericSchema<Standing>;

/** All of it is public: every viewer gets the same. */
export const eventSchema = v.object({
  id: v.string(),
  name: v.string(),
  game: v.string(),
  /** The name of the map or board. */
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
});

/** The tokens that the organiser hands out. */
export const keysSchema = v.object({
  /** By team; null for a bot. */
  teams: v.array(token),
  /** The host's token at every table. */
  host: v.string(),
  /** The referee's seat at every table, where the options call for one. */
  referee: token,
});
