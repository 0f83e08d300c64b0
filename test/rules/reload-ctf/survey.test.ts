import { expect, test } from "vitest";
import { CONTESTANTS, setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import { storyOf } from "../../../rules/reload-ctf/trial/story.ts";
import { matchesIn, survey } from "../../../rules/reload-ctf/trial/survey.ts";
import { heatMap } from "../../../scripts/reload-ctf/balance.ts";

const corridor = (length, more = []) =>
  setupOf({
    characters: "none",
    map: {
      hexes: [
        { at: "0,0", terrain: "hq", team: "red" },
        ...Array.from({ length: length - 1 }, (_, q) => ({ at: `${q + 1},0`, terrain: "plains" })),
        { at: `${length},0`, terrain: "hq", team: "blue" },
        ...more,
      ],
    },
  });

test("a short corridor has a flag taken at once, one route, and no heat on its islet", () => {
  let ticks = 0;
  const setup = corridor(2, [{ at: "0,2", terrain: "jungle" }]);
  const found = survey(setup, "normal", { matches: 4, seed: 1, tick: () => ticks++ });
  expect(found.rates).toMatchObject({ earlyFlag: 1, route: 1, trodden: 0.75, captured: 1 });
  expect(heatMap(setup.map, found)).toBe("█100H █100  █100H\n\n         0J");
  expect(ticks).toBe(matchesIn(4));
});

test("no flag is taken in round 1 when the HQs are six apart, and a capture crosses at the middle", () => {
  const stories = [1, 2, 3, 4, 5, 6].map((seed) => storyOf(corridor(6), CONTESTANTS.normal, seed));
  expect(stories.filter(({ earlyFlag }) => earlyFlag)).toEqual([]);
  expect(new Set(stories.flatMap(({ crossings }) => crossings.map(({ at }) => at)))).toEqual(new Set(["3,0"]));
});
