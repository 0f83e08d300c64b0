import { readFileSync } from "node:fs";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { BOARDS } from "../../rules/territories/boards/index.ts";
import { inLanguage } from "../../rules/text.ts";
import { toCsv, toGeoJson } from "../../web/territories/organiser/export.ts";
import { isBlank } from "../../web/territories/organiser/import/cells.ts";
import { tidy } from "../../web/territories/organiser/import/table.ts";
import { imported } from "./files.ts";

const AWKWARD = [
  ..."=+-@'\",;|\n\t[ ?",
  "<b>",
  "&amp;",
  "</pre>",
  "  ",
  "Nota:",
  "name",
  "é",
  "🚩",
  "A1",
  "1",
  "n/a",
  "```",
  "38.7139, -9.1394",
  "https://maps.app.goo.gl/x",
];
const text = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 4 })
  .map((parts) => tidy(parts.join("")))
  .filter(Boolean);
const near = (centre) =>
  fc.integer({ min: -5000, max: 5000 }).map((step) => Number((centre + step / 1e7).toFixed(7)) + 0);
const corner = fc.tuple(near(51.5), near(0));
const pin = { lat: near(51.5), lon: near(0) };
const place = fc.oneof(
  fc.constant({}),
  fc.record(pin),
  fc.record({ ...pin, outline: fc.array(corner, { minLength: 3, maxLength: 6 }) }),
);
const details = fc.record(
  {
    name: text,
    challenge: text,
    points: fc.integer({ min: 1, max: 100_000 }),
    answers: fc.array(fc.oneof(text, fc.constantFrom("?", "-", "%", "none", "TBD")), { minLength: 1, maxLength: 3 }),
    address: text.filter((words) => !isBlank(words)),
    picture: fc.constantFrom("https://example.org/a.jpg?b=1&c=2,3", `data:image/jpeg;base64,/9j/${"A".repeat(40_000)}`),
    pictureOnTile: fc.boolean(),
    drawing: fc.constantFrom("castle", "park"),
    hint: text,
    hintMinutes: fc.constantFrom(0, 0.5, 2, 1440),
    tries: fc.integer({ min: 1, max: 20 }),
    photo: fc.boolean(),
    qr: fc.boolean(),
  },
  { requiredKeys: ["name", "challenge", "points"] },
);
const quiz = fc.oneof(
  fc.constant({}),
  fc
    .uniqueArray(fc.oneof(text, fc.constantFrom("A", "B", "2", "a) x", "b) y", "none")), { minLength: 2, maxLength: 8 })
    .map((choices) => ({ choices, answers: choices.slice(0, 1) })),
);
const boards = fc.record({
  name: fc.constant("board"),
  territories: fc.array(
    fc.tuple(details, place, quiz).map((parts) => Object.assign({}, ...parts)),
    { minLength: 3, maxLength: 5 },
  ),
});
const RUNS = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

test.each([toCsv, toGeoJson])("any board written by %o imports back unchanged", async (write) => {
  await fc.assert(
    fc.asyncProperty(boards, fc.constantFrom("en", "pt"), async (board, language) => {
      const back = await imported(new TextEncoder().encode(write(board, language)));
      expect([back.errors, back.territories]).toEqual([[], board.territories]);
    }),
    RUNS,
  );
});

test("no exported cell would run as a formula", () => {
  fc.assert(
    fc.property(boards, (board) => {
      const cells = Papa.parse(toCsv(board, "en"), { delimiter: "," }).data.flat();
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell) && !/^-[\d.]+$/.test(cell))).toEqual([]);
    }),
    RUNS,
  );
});

test.each(Object.keys(BOARDS))("the built-in board %s imports back in both languages, with no warning", async (id) => {
  for (const language of ["en", "pt"]) {
    const say = (words) => inLanguage(words, language);
    const territories = BOARDS[id].territories.map((one) => ({
      ...one,
      name: say(one.name),
      challenge: say(one.challenge),
    }));
    // A puzzle may name its answer among the suspects.
    const others = (problems) => problems.filter(({ code }) => code !== "gives-away");
    const back = await imported(toCsv(BOARDS[id], language));
    expect([back.territories, others(back.problems)]).toEqual([territories, []]);
    const { board, problems } = await imported(toGeoJson(BOARDS[id], language));
    expect([board, others(problems)]).toEqual([
      { name: say(BOARDS[id].name), note: say(BOARDS[id].note), territories },
      [],
    ]);
  }
});

test.each(["territories-template.csv", "territorios-modelo.csv"])("%s imports with no warning", async (name) => {
  const { territories, problems } = await imported(readFileSync(new URL(`../../web/public/${name}`, import.meta.url)));
  expect(problems).toEqual([]);
  expect(territories[2]).toMatchObject({ points: 2, lat: 38.7099, lon: -9.1335, address: "Largo da Sé" });
  expect(territories[2].answers).toContain("duas");
  expect(territories.slice(1)).toMatchObject([
    { photo: true },
    { tries: 3, hintMinutes: 1 },
    { qr: true, choices: ["Douro", "Mondego", expect.any(String)] },
  ]);
});
