import { expect, test } from "vitest";
import { digestOf } from "../../durable/match/repeats.ts";

test("a digest ignores the order of fields at any depth, and stays what is stored", () => {
  const digest = digestOf({ type: "run", to: "1,0", via: ["0,0", "0,1"], more: { a: 1, b: null } });
  expect(digestOf({ more: { b: null, a: 1 }, via: ["0,0", "0,1"], to: "1,0", type: "run" })).toBe(digest);
  expect(digest).toBe(3937446948);
});

test("requests that are easily confused have different digests", () => {
  const hexes = Array.from({ length: 49 }, (_, index) => `${(index % 7) - 3},${Math.floor(index / 7) - 3}`);
  const bodies = [
    ...[1, "1", true, "true", null, "null", "", [], {}, [1], { 0: 1 }, [[1]], [1, 1], [2, 2]].map((to) => ({ to })),
    ...[{}, { a: "b" }, { b: "a" }, { a: 1, b: 2 }, { a: 2, b: 1 }, { a: 1, b: 1 }, { a: 2, b: 2 }],
    ...hexes.map((to) => ({ type: "run", to })),
    ...hexes.flatMap((first) => hexes.slice(0, 7).map((second) => ({ type: "build", edges: [first, second] }))),
  ];
  expect(new Set(bodies.map(digestOf)).size).toBe(bodies.length);
});
