import * as v from "valibot";
import { type Board, boardSchema } from "./board.ts";
import { BOARD_IDS } from "./boards/catalogue.ts";
import { BOARDS } from "./boards/index.ts";
import { ALL_TEAMS, defaultsFor } from "./teams.ts";
import { DEFAULTS, JUDGES, MAX_BOT_SPEED, MAX_COPIES, type Setup } from "./types.ts";

const whole = (least: number, most: number, message?: string): v.GenericSchema<number> =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));

export const WEEK_IN_MINUTES = 7 * 24 * 60;
const minutesSchema = v.pipe(v.number(), v.minValue(0.01), v.maxValue(WEEK_IN_MINUTES));

const TEAM_COUNT = `A match has 2 to ${ALL_TEAMS.length} teams.`;
const NO_RIVAL = 'The "rival" judge needs exactly two teams; with more, choose "honour" or "referee".';

const copies = v.optional(whole(0, MAX_COPIES), 0);
const builtInSchema = v.pipe(
  v.picklist(BOARD_IDS),
  v.transform((id) => BOARDS[id]),
);

const givenSchema = v.strictObject({
  // Choosing by type, where a union would try both, lets a custom board's error name its own field.
  board: v.optional(
    v.lazy((input): v.GenericSchema<unknown, Board> => (typeof input === "string" ? builtInSchema : boardSchema)),
    "sofa",
  ),
  teams: v.optional(whole(2, ALL_TEAMS.length, TEAM_COUNT), DEFAULTS.teams),
  open: v.optional(whole(1, 20)),
  startingCards: v.optional(whole(0, 5), DEFAULTS.startingCards),
  deck: v.optional(v.strictObject({ shield: copies, steal: copies, "second-chance": copies, shuffle: copies })),
  judge: v.optional(v.picklist(JUDGES), DEFAULTS.judge),
  minutes: v.optional(minutesSchema, DEFAULTS.minutes),
  challengeMinutes: v.optional(minutesSchema, DEFAULTS.challengeMinutes),
  barMinutes: v.optional(minutesSchema, DEFAULTS.barMinutes),
  verdictMinutes: v.optional(minutesSchema, DEFAULTS.verdictMinutes),
  secondChanceMinutes: v.optional(minutesSchema, DEFAULTS.secondChanceMinutes),
  shuffleMinutes: v.optional(minutesSchema, DEFAULTS.shuffleMinutes),
  closingMinutes: v.optional(minutesSchema, DEFAULTS.closingMinutes),
  arrivalMetres: v.optional(whole(0, 5000), DEFAULTS.arrivalMetres),
  photos: v.optional(v.boolean(), DEFAULTS.photos),
  moveOn: v.optional(v.boolean(), DEFAULTS.moveOn),
  botSpeed: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_BOT_SPEED)), DEFAULTS.botSpeed),
});

export const optionsSchema: v.GenericSchema<unknown, Setup> = v.pipe(
  givenSchema,
  v.forward(
    v.check(({ teams, judge }) => judge !== "rival" || teams === 2, NO_RIVAL),
    ["judge"],
  ),
  v.transform((given) => {
    const { open, deck } = defaultsFor(given.teams);
    return { ...given, open: given.open ?? open, deck: given.deck ?? deck };
  }),
);
