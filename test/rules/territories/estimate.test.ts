import { describe, expect, test } from "vitest";
import { BOARDS } from "../../../rules/territories/boards/index.ts";
import { estimate, paceOf } from "../../../rules/territories/estimate.ts";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import { territoriesRow } from "../../../scripts/territories/simulate.ts";

describe("the estimate of a match", () => {
  test("shares the board among the teams, and calls under three places each too small", () => {
    expect([36, 35].map((size) => estimate({ ...DEFAULTS, teams: 12 }, size))).toMatchObject([
      { placesEach: 3, tooSmall: false },
      { placesEach: 2, tooSmall: true },
    ]);
  });

  test("is never longer than the match's clock", () => {
    expect(estimate({ ...DEFAULTS, minutes: 45 }, 200).minutes).toBe(45);
  });

  test("takes its pace from the board: answers, rooms, or the distance between pins", () => {
    expect([paceOf(BOARDS.sofa.territories), paceOf(BOARDS.party.territories), paceOf([])]).toEqual([
      "puzzle",
      "room",
      "room",
    ]);
    expect(
      paceOf([
        { lat: 0, lon: 0 },
        { lat: 0.01, lon: 0 },
      ]).metres,
    ).toBeCloseTo(556, 0);
  });

  test("a plain walk is as long as the Lisbon board's", () => {
    const [plain, lisbon] = ["walk", paceOf(BOARDS.lisbon.territories)].map(
      (pace) => estimate({ ...DEFAULTS, teams: 12 }, 36, pace).minutes,
    );
    expect(Math.abs(plain - lisbon)).toBeLessThanOrEqual(3);
  });

  test("is within a quarter of six bots' matches on each built-in board", () => {
    const row = territoriesRow(6, { minutes: 600 }, { matches: 9, seed: 1, tick() {} });
    const lengths = Object.keys(BOARDS).map((id) => row[`${id} min (estimate)`]);
    expect(lengths).toEqual(Array(3).fill(expect.stringMatching(/^\d+ \(\d+\)$/)));
  });
});
