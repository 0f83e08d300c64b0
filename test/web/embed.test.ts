import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast, inkOn, lookOf } from "../../common/look.ts";
import { announcements } from "../../web/embed/herald.ts";

test.each([
  ["accent=%230B7A75&theme=Light", { accent: "#0b7a75", theme: "light" }],
  ["accent=f80", { accent: "#ff8800" }],
  ["accent=url(x)&theme=sepia", {}],
  ["accent=12345", {}],
])("the look of ?%s", (query, look) => {
  expect(lookOf(new URLSearchParams(query))).toEqual(look);
});

test("text on any accent meets WCAG AA", () => {
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
  const colours = fc.nat(0xffffff).map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(colours, (accent) => contrast(accent, inkOn(accent)) >= 4.5),
    { seed: 1, numRuns: 2000 },
  );
});

const lobby = { status: "lobby", score: null, result: null };
const level = { status: "playing", score: { red: 0, blue: 0 }, result: null };
const ahead = { ...level, score: { red: 0, blue: 3 } };
const over = { ...ahead, status: "finished", result: { winners: ["blue"], reason: "resign" } };

test.each([
  ["opening a lobby", undefined, lobby, []],
  ["the start", lobby, level, ["start", "score"]],
  ["opening a match under way", undefined, ahead, ["start", "score"]],
  ["a move that scores nothing", level, level, []],
  ["a point", level, ahead, ["score"]],
  ["the end", ahead, over, ["result"]],
  ["a whole match missed off-screen", lobby, over, ["start", "score", "result"]],
  ["opening a finished match", undefined, over, ["score", "result"]],
  ["a change after the end", over, over, []],
])("the parent page is told of %s", (_name, before, after, kinds) => {
  expect(announcements(before, after).map(({ bandeira }) => bandeira)).toEqual(kinds);
});
