import * as v from "valibot";
import { expect, test } from "vitest";
import { optionsSchema } from "../../../rules/territories/options.ts";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import { fieldsOf, optionsOf, planFrom, rehearsalOf } from "../../../web/territories/organiser/setup/form.ts";

const TOWN = { minutes: 120, isMapped: true, isTyped: false };
const SOFA = { minutes: 15, isMapped: false, isTyped: true };
const optionsFor = (change, board = TOWN) => optionsOf({ ...planFrom(), ...change }, board);

const RELEASED_DRAFT = {
  open: 5,
  startingCards: 1,
  deck: { shield: 4, steal: 4, "second-chance": 3, shuffle: 2 },
  judge: "rival",
  challengeMinutes: 15,
  barMinutes: 20,
  verdictMinutes: 5,
  secondChanceMinutes: 2,
  shuffleMinutes: 2,
  closingMinutes: 10,
  arrivalMetres: 75,
  photos: false,
  board: "party",
  arrival: false,
  names: { red: "Sardinhas", blue: "" },
};

test("an untouched form makes the default match for two", () => {
  expect(optionsFor({})).toEqual(DEFAULTS);
});

test("the first release's draft opens for two teams, with all that it chose", () => {
  const plan = planFrom(RELEASED_DRAFT);
  expect(plan).toMatchObject({ teams: 2, board: "party", names: { red: "Sardinhas" } });
  expect(optionsOf(plan, TOWN)).toEqual({ ...DEFAULTS, judge: "rival", barMinutes: 20 });
});

test("the open territories and the deck follow the teams, unless the organiser set them", () => {
  const forSix = (draft) => optionsOf({ ...planFrom(draft), teams: 6 }, TOWN);
  expect(forSix(RELEASED_DRAFT)).toMatchObject({ open: 9, deck: { shield: 12, shuffle: 6 } });
  const deck = { ...RELEASED_DRAFT.deck, steal: 0 };
  expect(forSix({ ...RELEASED_DRAFT, open: 7, deck })).toMatchObject({ open: 7, deck });
});

test("an earlier match's defaults follow the teams too", () => {
  expect(optionsFor({ ...fieldsOf(optionsFor({ teams: 6 })), teams: 2 })).toEqual(DEFAULTS);
});

test("beyond two teams, a rival's judging gives way to honour", () => {
  expect([2, 3].map((teams) => optionsFor({ teams, judge: "rival" }).judge)).toEqual(["rival", "honour"]);
});

test("teams move on only where a referee judges", () => {
  expect(["honour", "rival", "referee"].map((judge) => optionsFor({ judge }).moveOn)).toEqual([false, false, true]);
  expect(optionsFor({ judge: "referee" }, SOFA).moveOn).toBe(false);
});

test("a rehearsal runs the bots and every clock at one speed, with no judge and no proof", () => {
  expect(rehearsalOf(optionsFor({ teams: 6, judge: "referee", photos: true, arrival: true }))).toMatchObject({
    teams: 6,
    botSpeed: 30,
    minutes: 4,
    challengeMinutes: 0.5,
    barMinutes: 1,
    judge: "honour",
    photos: false,
    arrivalMetres: 0,
  });
});

test.each([0.01, 15, 7 * 24 * 60])("the rules accept twelve teams for %d minutes, and their rehearsal", (minutes) => {
  const options = optionsFor({ teams: 12, minutes, shuffleMinutes: 0.01 });
  for (const one of [options, rehearsalOf(options)]) expect(v.parse(optionsSchema, one)).toMatchObject(one);
});
