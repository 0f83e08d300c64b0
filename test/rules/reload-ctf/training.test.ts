import { expect, test } from "vitest";
import { MODEL } from "../../../rules/reload-ctf/bot/chance.ts";
import { PLAYERS } from "../../../rules/reload-ctf/bot/index.ts";
import { examine } from "../../../scripts/reload-ctf/training/exam.ts";
import { usualSetup } from "../../../scripts/reload-ctf/training/islands.ts";
import { train } from "../../../scripts/reload-ctf/training/school.ts";
import { samplesOf } from "../../../scripts/reload-ctf/training/self-play.ts";

const played = (from, matches) =>
  Array.from({ length: matches }, (_, match) => samplesOf(usualSetup(match), PLAYERS.normal, from + match, 0)).flat();

test("the same schooling gives the same weights, in the shape that the bots read", () => {
  const [one, other] = [1, 2].map(() => train({ generations: [6, 1], memory: 10 }, () => {}));
  expect(other).toEqual(one);
  expect(one.hidden.map((row) => row.length)).toEqual(MODEL.hidden.map((row) => row.length));
  expect(one.straight.some((weight) => weight !== 0)).toBe(true);
});

test("on unseen matches, the model beats one that knows only fame and turns left", () => {
  const { brier, plainBrier } = examine(MODEL, played(20_000_000, 40), played(10_000_000, 40));
  expect(brier).toBeLessThan(plainBrier);
});
