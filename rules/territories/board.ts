import * as v from "valibot";
import type { Text } from "../game.ts";
import { fits } from "../length.ts";
import { BOARD_LIMITS, jsonBytes } from "./boards/limits.ts";
import { areFair } from "./choices.ts";
import { CODE, CODE_LENGTH } from "./codes.ts";
import { DRAWINGS, type Drawing, isPicture } from "./pictures.ts";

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
  /** An https link, or a JPEG, PNG or WebP as a data: URL. It is part of the challenge, and as secret. */
  picture?: string;
  /** The picture shows the place and gives nothing away, so its tile has it from the moment it is revealed. */
  pictureOnTile?: boolean;
  drawing?: Drawing;
  hint?: Text;
  /** What the hint takes off the challenge's clock. The default is a fifth of the match's `challengeMinutes`. */
  hintMinutes?: number;
  /** A team picks one of these instead of typing. `answers` names the right ones. */
  choices?: string[];
  /** How many answers a team may give in one attempt; 1 by default. It means nothing without `answers`. */
  tries?: number;
  /** Whether a success comes with a photo, whatever the match's `photos` says. */
  photo?: boolean;
  /** The challenge begins by scanning the code on the place's poster. */
  qr?: boolean;
  /** That code. The service makes it, and keeps it when the board changes. */
  code?: string;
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
const PICTURE = `A picture is an https link of at most ${BOARD_LIMITS.pictureLink} characters, or a JPEG, PNG or WebP as a data: URL of at most ${BOARD_LIMITS.pictureData / 1000} KB.`;
const HINT_MINUTES = `A hint costs 0 to ${BOARD_LIMITS.hintMinutes} minutes.`;
const CHOICES = `Choices are a list of ${BOARD_LIMITS.fewestChoices} to ${BOARD_LIMITS.mostChoices} texts.`;
const FAIR = "Choices must all differ, and the answers must name at least one of them but not all.";
const TRIES = `Tries must be a whole number from 1 to ${BOARD_LIMITS.tries}.`;
const A_CODE = `A code is the ${CODE_LENGTH} letters and digits that the service gave; leave it out to get one.`;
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

const flag = (name: string): v.GenericSchema<boolean> => v.boolean(`"${name}" must be true or false.`);

/** The fields that an official may correct in play. */
export const FIELDS = {
  name: text("A territory's name", BOARD_LIMITS.name),
  challenge: text("A challenge", BOARD_LIMITS.challenge),
  hint: text("A hint", BOARD_LIMITS.hint),
  answers: list(answer, 0, BOARD_LIMITS.answers, ANSWERS),
  choices: list(words("A choice", BOARD_LIMITS.answer), BOARD_LIMITS.fewestChoices, BOARD_LIMITS.mostChoices, CHOICES),
  address: words("An address", BOARD_LIMITS.address),
  lat: latitude,
  lon: longitude,
};

export const territorySchema: v.GenericSchema<unknown, Territory> = v.pipe(
  v.object(
    {
      name: FIELDS.name,
      challenge: FIELDS.challenge,
      points: v.optional(
        v.pipe(v.number(POINTS), v.integer(POINTS), v.minValue(1, POINTS), v.maxValue(BOARD_LIMITS.points, POINTS)),
        1,
      ),
      lat: v.exactOptional(latitude),
      lon: v.exactOptional(longitude),
      outline: v.exactOptional(list(v.strictTuple([latitude, longitude], OUTLINE), 3, BOARD_LIMITS.corners, OUTLINE)),
      answers: v.exactOptional(FIELDS.answers),
      address: v.exactOptional(FIELDS.address),
      picture: v.exactOptional(v.pipe(v.string(PICTURE), v.trim(), v.check(isPicture, PICTURE))),
      pictureOnTile: v.exactOptional(flag("pictureOnTile")),
      drawing: v.exactOptional(v.picklist(DRAWINGS, `A drawing is one of ${DRAWINGS.join(", ")}.`)),
      hint: v.exactOptional(FIELDS.hint),
      hintMinutes: v.exactOptional(
        v.pipe(v.number(HINT_MINUTES), v.minValue(0, HINT_MINUTES), v.maxValue(BOARD_LIMITS.hintMinutes, HINT_MINUTES)),
      ),
      choices: v.exactOptional(FIELDS.choices),
      tries: v.exactOptional(
        v.pipe(v.number(TRIES), v.integer(TRIES), v.minValue(1, TRIES), v.maxValue(BOARD_LIMITS.tries, TRIES)),
      ),
      photo: v.exactOptional(flag("photo")),
      qr: v.exactOptional(flag("qr")),
      code: v.exactOptional(v.pipe(v.string(A_CODE), v.regex(CODE, A_CODE))),
    },
    "A territory needs a name and a challenge.",
  ),
  v.check(({ lat, lon }) => (lat === undefined) === (lon === undefined), "A place needs both lat and lon."),
  v.check(({ choices, answers }) => !choices || areFair(choices, answers), FAIR),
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
    `A board takes at most ${BOARD_LIMITS.bytes / 1000} KB as JSON: shorten its challenges or outlines, or give some pictures as links.`,
  ),
);
