import * as v from "valibot";
import { CORNERS } from "../rules/event/corners.ts";
import {
  CLEARINGS,
  EVENT_FORMATS,
  GROUNDS,
  type Played,
  type Standing,
  TEAM_STATUSES,
  type Timetable,
} from "../rules/event/types.ts";
import { BOT_LEVELS } from "../rules/game.ts";
import { snapshotSchema } from "./answers.ts";

const { title, version: whole } = snapshotSchema.entries;
const corners = v.array(v.picklist(CORNERS));
const points = v.object(v.entriesFromList(CORNERS, v.number()));
const score = v.nullable(points);
const flag = v.optional(v.literal(true));
const maybeWhole = v.nullable(whole);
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
  /** Its number in the room, from 1 in each round. A bye has none. */
  number: v.optional(whole),
  cut: flag,
  cardboard: flag,
  /** When it opened, or began to be played. */
  since: v.optional(whole),
  /** When a team that has not said it is there forfeits. */
  forfeitAt: v.optional(whole),
  /** The score that each team says it ended with, until they agree. */
  claimed: v.optional(v.object(v.entriesFromList(CORNERS, v.optional(points)))),
  grounds: v.optional(v.picklist(GROUNDS)),
}) satisfies v.GenericSchema<Played>;

const standingSchema = v.object({
  ...v.entriesFromList(["rank", "team", "played", "won", "shared", "lost", "scored", "conceded", "points"], whole),
  rivals: v.optional(whole),
}) satisfies v.GenericSchema<Standing>;

const teamSchema = v.object({
  /** Empty for an entry that the organiser has not approved. */
  name: v.string(),
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  /** Missing for a team that takes part. */
  status: v.optional(v.picklist(TEAM_STATUSES)),
  /** It has checked in. */
  present: flag,
  /** How often its link has been replaced. */
  replaced: v.optional(v.number()),
});

const timetableSchema = v.object({
  ...v.entriesFromList(["startsAt", "roundMinutes", "graceMinutes"], maybeWhole),
  breaks: v.array(v.object({ afterRound: whole, minutes: whole, name: v.string() })),
}) satisfies v.GenericSchema<Timetable>;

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
  /** While it is `gathering` its teams, it has no tables. */
  status: v.picklist(["gathering", "playing", "finished"]),
  /** Some table has begun or has a result, so the draw and the options are fixed. */
  started: v.boolean(),
  options: v.looseObject({}),
  /** Of a Swiss event. While it is gathering, null stands for enough to find a winner. */
  rounds: maybeWhole,
  topCut: maybeWhole,
  signUp: v.nullable(v.object({ capacity: whole, waitingList: v.boolean(), approval: v.boolean() })),
  checkIn: v.boolean(),
  cardboard: v.boolean(),
  timetable: timetableSchema,
  look: v.object({
    description: v.string(),
    sponsor: v.string(),
    ...v.entriesFromList(["accent", "banner"], v.nullable(v.string())),
    theme: v.picklist(["dark", "light"]),
  }),
  /** It names the present picture, if there is one. */
  logo: v.nullable(v.string()),
  teams: v.array(teamSchema),
  /** The teams that take part, or so far would, the first seed first. */
  seeds: v.array(whole),
  tables: v.array(tableSchema),
  standings: v.array(standingSchema),
  champions: v.array(whole),
  expiresAt: whole,
});

/** The tokens that the organiser hands out. */
export const keysSchema = v.object({
  /** By team; null for a bot. */
  teams: v.array(token),
  /** By team, while there are any that the public is not shown. */
  names: v.optional(v.array(v.string())),
  /** The host's token at every table. */
  host: v.string(),
  /** The referee's seat at every table, where the options call for one. */
  referee: token,
});
