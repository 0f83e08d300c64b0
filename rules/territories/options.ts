import * as v from "valibot";
import { type Board, boardSchema } from "./board.ts";
import { BOARD_IDS } from "./boards/catalogue.ts";
import { BOARDS } from "./boards/index.ts";
import { DEFAULTS, JUDGES, type Setup } from "./types.ts";

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const WEEK_IN_MINUTES = 7 * 24 * 60;
const minutesSchema = v.pipe(v.number(), v.minValue(0.01), v.maxValue(WEEK_IN_MINUTES));

const copies = v.optional(whole(0, 20), 0);
const builtInSchema = v.pipe(
  v.picklist(BOARD_IDS),
  v.transform((id) => BOARDS[id]),
);

export const optionsSchema: v.GenericSchema<unknown, Setup> = v.strictObject({
  // Choosing by type, where a union would try both, lets a custom board's error name its own field.
  board: v.optional(
    v.lazy((input): v.GenericSchema<unknown, Board> => (typeof input === "string" ? builtInSchema : boardSchema)),
    "sofa",
  ),
  open: v.optional(whole(1, 20), DEFAULTS.open),
  startingCards: v.optional(whole(0, 5), DEFAULTS.startingCards),
  deck: v.optional(
    v.strictObject({ shield: copies, steal: copies, "second-chance": copies, shuffle: copies }),
    DEFAULTS.deck,
  ),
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
});
