import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { imported } from "./files.ts";

const habit = (name) => readFileSync(new URL(`../fixtures/habits/${name}`, import.meta.url));
const RIGHT = JSON.parse(habit("expected.json").toString());

/** What each file's preview must say, since something in it is left out or guessed. */
const TOLD = {
  "no-answer-words.xlsx": ["answer-to-come"],
  "sections-and-hidden-row.xlsx": ["skipped", "hidden", "skipped"],
  "two-heading-rows.xlsx": ["two-heading-rows"],
  "place-and-contact.xlsx": ["guessed-columns", "unused-columns"],
  "my-maps-loose.csv": ["unused-columns"],
  "saved-places.json": ["no-challenges", "unused-columns"],
  "numbered-list.txt": ["read-as-list"],
};

test.each(Object.keys(RIGHT))("%s gives its four places", async (name) => {
  const { territories, codes } = await imported(habit(name));
  expect(codes).toEqual(TOLD[name] ?? []);
  expect(territories).toHaveLength(4);
  for (const [index, place] of RIGHT[name].entries()) {
    for (const [field, value] of Object.entries(place)) {
      const isAngle = field === "lat" || field === "lon";
      expect(territories[index][field] ?? null).toEqual(isAngle ? expect.closeTo(value, 3.7) : value);
    }
  }
});
