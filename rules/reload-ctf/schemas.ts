import * as v from "valibot";
import { byType } from "../by-type.ts";
import { CARD_IDS } from "./cards.ts";
import { CHARACTER_IDS } from "./characters.ts";
import { sameEdge } from "./hex.ts";
import { MAX_BEACONS, MAX_HEXES, MAX_NAME, type MapProblem, mapProblems, TERRAINS } from "./map-check.ts";
import { MAP_BOOK, MAP_IDS, type Numbers, numbersFor, UNNAMED_MAP } from "./maps.ts";
import { MAX_FAME_VALUE, SIGNS, SUPERSTAR } from "./numbers.ts";
import { SEATS } from "./seats.ts";
import { TEAMS } from "./teams.ts";
import type { Action, FameKind, GameMap, Setup } from "./types.ts";

const HEX_FORM = 'A hex is written "q,r", with whole numbers from -999 to 999 and no spaces.';
const hex = v.pipe(v.string(HEX_FORM), v.regex(/^(0|-?[1-9]\d{0,2}),(0|-?[1-9]\d{0,2})$/, HEX_FORM));

function whole(what: string, min: number, max: number): v.GenericSchema<number> {
  const sentence = `${what} must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(sentence), v.integer(sentence), v.minValue(min, sentence), v.maxValue(max, sentence));
}

const oneOf = <const Values extends readonly (string | number)[]>(what: string, values: Values) =>
  v.picklist(values, `${what} must be one of: ${values.join(", ")}.`);

/** An object that refuses unknown keys, and names the key that is unknown or missing. */
const fields = <const Entries extends v.ObjectEntries>(what: string, entries: Entries) =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return `${received} is not a field of ${what}.`;
    return expected === "Object" ? `Expected an object for ${what}.` : `${expected} is missing from ${what}.`;
  });

function explain(problem: MapProblem): string {
  switch (problem.code) {
    case "too-many-hexes":
      return `A map has at most ${MAX_HEXES} hexes.`;
    case "no-red-hq":
      return "The map has no red HQ.";
    case "no-blue-hq":
      return "The map has no blue HQ.";
    case "no-way":
      return "There is no way between the two HQs, by land or by portal.";
    case "repeated-hex":
      return `The hex ${problem.at} is on the map twice.`;
    case "second-hq":
      return `The HQ at ${problem.at} is its team's second; each team has one.`;
    case "hq-without-team":
      return `The HQ at ${problem.at} needs a team.`;
    case "team-without-hq":
      return `The hex ${problem.at} has a team but is not an HQ.`;
    case "stray-wall":
      return `The wall between ${problem.at} and ${problem.to} does not stand between two adjacent hexes of the map.`;
  }
}

const NAME_FORM = `A map's name is a text of at most ${MAX_NAME} characters.`;
const name = v.pipe(v.string(NAME_FORM), v.maxLength(MAX_NAME, NAME_FORM));
const stars = oneOf("A crate's stars", [1, 2, 3]);
const WALL_FORM = "A wall is a pair of hexes.";
const MAX_WALLS = MAX_HEXES * 6;

const customMap = v.pipe(
  fields("the map", {
    name: v.optional(v.union([name, v.strictObject({ en: name, pt: name })], NAME_FORM), {
      en: "Custom map",
      pt: "Mapa personalizado",
    }),
    hexes: v.array(
      fields("a hex", {
        at: hex,
        terrain: oneOf("Terrain", TERRAINS),
        team: v.optional(oneOf("An HQ's team", TEAMS)),
        crate: v.optional(stars),
        beacons: v.optional(whole("A hex's beacons", 0, MAX_BEACONS)),
        portal: v.optional(v.boolean("A hex's portal is true or false.")),
      }),
      "A map's hexes are a list.",
    ),
    walls: v.optional(
      v.pipe(
        v.array(v.strictTuple([hex, hex], WALL_FORM), "A map's walls are a list."),
        v.maxLength(MAX_WALLS, `A map lists at most ${MAX_WALLS} walls.`),
        // A wall listed from both its sides is still one wall.
        v.filterItems(([a, b], index, walls) => walls.findIndex((wall) => sameEdge(wall, a, b)) === index),
      ),
      [],
    ),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed) for (const problem of mapProblems(dataset.value)) addIssue({ message: explain(problem) });
  }),
);

const bookMap = v.pipe(
  oneOf("A built-in map", MAP_IDS),
  v.transform((id): GameMap => MAP_BOOK[id].map),
);

function optionsWith(usual: Numbers): v.GenericSchema<unknown, Setup> {
  const fame = (kind: FameKind) => v.optional(whole(`The fame for "${kind}"`, 0, MAX_FAME_VALUE), usual.fame[kind]);
  return fields("the options", {
    map: v.optional(
      v.lazy((input) => (typeof input === "string" ? bookMap : customMap)),
      UNNAMED_MAP,
    ),
    characters: v.optional(oneOf('"characters"', ["draft", "none"]), "draft"),
    secondCapture: v.optional(oneOf('"secondCapture"', ["fame", "wins"]), "fame"),
    superstar: v.optional(whole('"superstar"', SUPERSTAR.min, SUPERSTAR.max), usual.superstar),
    fame: v.optional(
      fields("the fame values", {
        capture: fame("capture"),
        reload: fame("reload"),
        hq: fame("hq"),
        beacon: fame("beacon"),
        injury: fame("injury"),
        spirit: fame("spirit"),
        trap: fame("trap"),
      }),
      {},
    ),
    clock: v.optional(oneOf('"clock"', ["none", "live", "daily"]), "none"),
    hints: v.optional(v.boolean('"hints" is true or false.'), true),
  });
}

const onBookMap = v.object({ map: v.picklist(MAP_IDS) });

export const optionsSchema: v.GenericSchema<unknown, Setup> = v.optional(
  v.lazy((input) => optionsWith(numbersFor(v.is(onBookMap, input) ? input.map : undefined))),
  {},
);

const card = v.picklist(CARD_IDS, "There is no such card.");
const target = oneOf("A target", SEATS);
const sign = oneOf("A sign", SIGNS);
const piece = v.optional(oneOf("A piece", ["wall", "trap", "hideout"]));

/** More than any character has Run spaces or hands. */
const MAX_PARTS = 8;

const action = <const Type extends Action["type"], const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => fields(`a "${type}" action`, { type: v.literal(type), ...entries });

export const actionSchema: v.GenericSchema<unknown, Action> = byType(
  [
    action("character", { id: oneOf("A character", CHARACTER_IDS) }),
    action("keep", { cards: v.pipe(v.array(card), v.maxLength(5, "That is too many cards to keep.")) }),
    action("respawn", { at: hex }),
    action("equip", {
      card,
      replacing: v.optional(v.pipe(v.array(card), v.maxLength(MAX_PARTS, "That is too many cards to stow."))),
    }),
    action("unequip", { card }),
    action("run", {
      to: hex,
      via: v.optional(v.pipe(v.array(hex), v.maxLength(MAX_PARTS, "That is too many hexes for one run."))),
    }),
    action("loot", {
      what: oneOf("What is looted", ["flag", "crate", "beacon"]),
      stars: v.optional(stars),
      stow: v.optional(card),
      from: v.optional(hex),
    }),
    action("activate", {}),
    action("build", {
      what: oneOf("What is built", ["trap", "hideout", "wall", "demolish"]),
      sign: v.optional(sign),
      edges: v.optional(v.pipe(v.array(hex), v.maxLength(2, "One Build raises one or two walls."))),
      piece,
      at: v.optional(hex),
    }),
    action("heal", { target }),
    action("shoot", { card, target }),
    action("close", { target }),
    action("use", { card, at: v.optional(hex), piece }),
    action("give", { card: v.optional(card), beacon: v.optional(v.literal(true)) }),
    action("pass-flag", { stow: v.optional(card) }),
    action("drop-flag", {}),
    action("disarm", { sign }),
    action("done", {}),
    action("end-turn", {}),
  ],
  "There is no such type of action.",
);
