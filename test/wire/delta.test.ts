import fc from "fast-check";
import { expect, test } from "vitest";
import { diff, diffText, patch } from "../../wire/delta.ts";

// Few keys and values, so that two draws have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "", "a", true),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "b", "0", "length"), tie("json"), { noNullPrototype: true }),
  ),
}));

test("a delta sent as JSON turns any value into any other, and changes neither", () => {
  const property = fc.property(json, json, (before, after) => {
    const original = JSON.stringify(before);
    expect(patch(before, JSON.parse(JSON.stringify(diff(before, after))))).toEqual(after);
    expect(JSON.stringify(before)).toBe(original);
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test("an undefined field is an absent one, and a key may need escaping or have moved", () => {
  expect(diff({ a: 1, b: undefined }, { a: undefined, c: undefined })).toEqual({ a: [] });
  expect(diff({ a: 1, b: 2 }, { b: 2, a: 1 })).toEqual({});
  expect(diff({ a: 1 }, { 'say "b"\n': 1 })).toEqual({ a: [], 'say "b"\n': [1] });
});

test("the stored form: replace, remove, nest, and a list's new length", () => {
  const before = { turn: 1, offer: "bow", log: ["first entry", "second entry"], red: { pool: 5, at: "0,0" } };
  const after = { turn: 2, log: [...before.log, "third"], red: { pool: 4, at: "0,0" } };
  expect(diff(before, after)).toEqual({ turn: [2], offer: [], log: { 2: ["third"], length: [3] }, red: { pool: [4] } });
  expect(diff(before, structuredClone(before))).toEqual({});
});

test("any text or number is written as JSON.stringify writes it", () => {
  const brief = fc.oneof(fc.string({ unit: "binary", maxLength: 8 }), fc.string({ maxLength: 8 }), fc.double());
  const property = fc.property(fc.string({ unit: "binary-ascii", minLength: 1 }), brief, (key, value) => {
    expect(diffText({}, { [key]: value })).toBe(JSON.stringify({ [key]: [value] }));
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

test("a short list that has shifted is said whole, but not one that only grew, or one of long items", () => {
  const runs = (...hexes) => hexes.map((to) => ({ type: "run", to }));
  expect(diff(runs("a", "b", "c", "d", "e"), runs("a", "b", "c", "e"))).toEqual([runs("a", "b", "c", "e")]);
  expect(diff(runs("a", "b", "c"), runs("a", "b", "c", "d"))).toEqual({ length: [4], 3: runs("d") });
  const long = "a".repeat(2000);
  expect(diff(runs(long, "b", "c", "d", "e"), runs(long, "b", "c", "e"))).toEqual({ length: [4], 3: { to: ["e"] } });
});
