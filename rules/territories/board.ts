import * as v from "valibot";
import type { Text } from "../game.ts";
import { fits } from "../length.ts";
import { BOARD_LIMITS, jsonBytes } from "./boards/limits.ts";

export type Corner = [lat: number, lon: number];

export interface Territory {
  name: Text;
  challenge: Text;
  points: number;
  /** Both or neither. A territory with an outline always has them. */
  lat?: number;
  lon?: number;
  outline?: Corner[];
  /** With at least one, the challenge is judged by a typed answer. */
  answers?: string[];
  address?: string;
}

export interface Board {
  name: Text;
  note?: Text;
  territories: Territory[];
}

const words = (what: string, longest: number): v.GenericSchema<unknown, string> =>
  v.pipe(
    v.string(`${what} must be text.`),
    v.trim(),
    // Half an emoji cannot be written into a link or a page.
    v.transform((written) => written.replace(/\p{Cs}/gu, "\ufffd")),
    v.nonEmpty(`${what} cannot be empty.`),
    v.check((written) => fits(written, longest), `${what} has at most ${longest} characters.`),
  );

function text(what: string, longest: number): v.GenericSchema<unknown, Text> {
  const single = words(what, longest);
  const both = v.object({ en: single, pt: single }, `${what} in two languages needs both "en" and "pt".`);
  return v.lazy((input) => (typeof input === "object" && input !== null ? both : single));
}

function degrees(what: string, bound: number): v.GenericSchema<unknown, number> {
  const message = `${what} must be a number from -${bound} to ${bound}.`;
  return v.pipe(v.number(message), v.minValue(-bound, message), v.maxValue(bound, message));
}

const latitude = degrees("A latitude", 90);
const longitude = degrees("A longitude", 180);

const POINTS = `Points must be a whole number from 1 to ${BOARD_LIMITS.points}.`;
const OUTLINE = `An outline is a list of 3 to ${BOARD_LIMITS.corners} [lat, lon] corners.`;
const ANSWERS = `Answers are a list of at most ${BOARD_LIMITS.answers} texts.`;
const COUNT = `A board lists ${BOARD_LIMITS.fewestTerritories} to ${BOARD_LIMITS.mostTerritories} territories.`;

/** The length is checked first, so that a huge list is refused without reading its items. */
const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  fewest: number,
  most: number,
  message: string,
): v.GenericSchema<unknown, Item[]> =>
  v.lazy((input) =>
    Array.isArray(input) && input.length >= fewest && input.length <= most ? v.array(item) : v.never(message),
  );

function withPin(territory: Territory): Territory {
  const { outline } = territory;
  if (!outline || territory.lat !== undefined) return territory;
  const middle = (axis: 0 | 1): number => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  return { ...territory, lat: middle(0), lon: middle(1) };
}

const answer = words("An answer", BOARD_LIMITS.answer);

const territorySchema: v.GenericSchema<unknown, Territory> = v.pipe(
  v.object(
    {
      name: text("A territory's name", BOARD_LIMITS.name),
      challenge: text("A challenge", BOARD_LIMITS.challenge),
      points: v.optional(
        v.pipe(v.number(POINTS), v.integer(POINTS), v.minValue(1, POINTS), v.maxValue(BOARD_LIMITS.points, POINTS)),
        1,
      ),
      lat: v.exactOptional(latitude),
      lon: v.exactOptional(longitude),
      outline: v.exactOptional(list(v.strictTuple([latitude, longitude], OUTLINE), 3, BOARD_LIMITS.corners, OUTLINE)),
      answers: v.exactOptional(list(answer, 0, BOARD_LIMITS.answers, ANSWERS)),
      address: v.exactOptional(words("An address", BOARD_LIMITS.address)),
    },
    "A territory needs a name and a challenge.",
  ),
  v.check(({ lat, lon }) => (lat === undefined) === (lon === undefined), "A place needs both lat and lon."),
  v.transform(withPin),
);

export const boardSchema: v.GenericSchema<unknown, Board> = v.pipe(
  v.object(
    {
      name: text("A board's name", BOARD_LIMITS.name),
      note: v.exactOptional(text("A board's note", BOARD_LIMITS.note)),
      territories: list(territorySchema, BOARD_LIMITS.fewestTerritories, BOARD_LIMITS.mostTerritories, COUNT),
    },
    "A board needs a name and a list of territories.",
  ),
  v.check(
    (board) => jsonBytes(board) <= BOARD_LIMITS.bytes,
    `A board takes at most ${BOARD_LIMITS.bytes / 1000} KB as JSON: shorten its challenges or outlines.`,
  ),
);
