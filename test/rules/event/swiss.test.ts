import fc from "fast-check";
import { expect, test } from "vitest";
import { isOver, teamsAt } from "../../../rules/event/fixture.ts";
import { schedule } from "../../../rules/event/schedule.ts";
import { champions, standings } from "../../../rules/event/standings.ts";
import { drawnOn } from "../../../rules/event/swiss.ts";
import { firstRoundAhead, timeOfRound } from "../../../rules/event/timetable.ts";
import { mostRounds, usualRounds } from "../../../rules/event/types.ts";
import { seeded } from "../../../rules/seeded.ts";

const ended = (...winners) => ({ match: null, score: null, result: { winners, reason: "organiser" } });
const firstListedWins = ({ red, blue }) => ended(red < blue ? "red" : "blue");

/** Plays a whole event. `between` may change the field before each round, and `check` sees each round as it is paired. */
function run({ teams, rounds = usualRounds(teams), topCut = null, decide = firstListedWins, between, check }) {
  let draw = { seeds: [...Array(teams).keys()], rounds };
  const [progress, left] = [[], []];
  for (;;) {
    const before = schedule("swiss", draw, progress);
    if (!draw.cut) between?.(draw.seeds, left);
    draw = drawnOn(draw, progress, left, topCut);
    const tables = schedule("swiss", draw, progress);
    const ranked = standings("swiss", draw.seeds, tables);
    if (tables.every(isOver)) return { tables, ranked, champions: champions("swiss", tables, ranked, left) };
    const active = standings("swiss", draw.seeds, before).filter(({ team }) => !left.includes(team));
    if (!draw.cut) check?.(tables.slice(before.length), before, active);
    for (const [index, table] of tables.entries()) {
      progress[index] ??= { match: null, score: null, result: null };
      if (table.status === "open") progress[index] = decide(table);
    }
  }
}

const meetings = (before, one, other) =>
  before.filter((table) => teamsAt(table).includes(one) && teamsAt(table).includes(other)).length;
const byesOf = (before, team) => before.filter(({ status, red }) => status === "bye" && red === team).length;
const lower = (one, other) => (one[0] - other[0] || one[1] - other[1]) < 0;

/** The fewest repeats, and then the least squared difference in points, over every way of pairing these. */
function bruteForce([first, ...rest], before) {
  if (!first) return [0, 0];
  return rest
    .map((rival) => {
      const [repeats, apart] = bruteForce(
        rest.filter((other) => other !== rival),
        before,
      );
      return [repeats + meetings(before, first.team, rival.team), apart + (first.points - rival.points) ** 2];
    })
    .reduce((best, cost) => (lower(cost, best) ? cost : best));
}

function scenario(seed, teams, rounds, check) {
  const random = seeded(seed);
  const outcomes = [["red"], ["red"], ["blue"], ["blue"], ["red", "blue"], []];
  return {
    teams,
    rounds,
    check,
    decide: ({ cut }) => ended(...outcomes[random(cut ? 4 : outcomes.length)]),
    between(seeds, left) {
      if (random(4) === 0) left.push(seeds[random(seeds.length)]);
      if (random(5) === 0 && seeds.length < Math.min(teams + 2, 128)) seeds.push(seeds.length);
    },
  };
}

test("small events with withdrawals and late entries are paired as brute force would", () => {
  function check(round, before, active) {
    const bye = round.find(({ status }) => status === "bye")?.red;
    const without = (team) => active.filter((row) => row.team !== team);
    if (bye !== undefined) {
      const fewest = Math.min(...active.map(({ team }) => byesOf(before, team)));
      const due = active.filter(({ team }) => byesOf(before, team) === fewest).map(({ team }) => team);
      const repeats = due.map((team) => bruteForce(without(team), before)[0]);
      expect(bye).toBe(due[repeats.lastIndexOf(Math.min(...repeats))]);
    }
    const points = (team) => active.find((row) => row.team === team).points;
    const played = round.filter(({ status }) => status === "open");
    const sum = (cost) => played.reduce((total, { red, blue }) => total + cost(red, blue), 0);
    const cost = [
      sum((red, blue) => meetings(before, red, blue)),
      sum((red, blue) => (points(red) - points(blue)) ** 2),
    ];
    expect(cost).toEqual(bruteForce(without(bye), before));
  }
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 3, max: 8 }),
      (seed, teams) => void run(scenario(seed, teams, mostRounds(teams), check)),
    ),
    { seed: 16, numRuns: 60 },
  );
});

test("events of 3 to 128 teams seat every team once a round, and end with a champion who stayed", () => {
  function check(round, before, active) {
    expect(round.flatMap(teamsAt).sort()).toEqual(active.map(({ team }) => team).sort());
    if (active.length < 12) return;
    for (const { red, blue } of round)
      expect(blue === null ? byesOf(before, red) : meetings(before, red, blue)).toBe(0);
  }
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 3, max: 128 }), fc.constantFrom(2, 4, 8), (seed, teams, topCut) => {
      const { tables, champions } = run({ ...scenario(seed, teams, undefined, check), topCut });
      expect(champions).toEqual(
        tables.at(-1)?.cut ? [tables.at(-1)[tables.at(-1).result.winners[0]]] : champions.slice(0, 1),
      );
    }),
    {
      seed: 16,
      numRuns: 14,
      examples: [
        [1, 3, 2],
        [2, 128, 8],
      ],
    },
  );
});

test("the usual rounds leave one team unbeaten, with starts shared out", () => {
  const { tables, ranked, champions } = run({ teams: 24 });
  expect(tables.slice(0, 2).map(teamsAt)).toEqual([
    [0, 12],
    [13, 1],
  ]);
  expect([champions, ranked[0].points, ranked[1].points]).toEqual([[0], 15, 12]);
  for (const { team } of ranked) expect([2, 3]).toContain(tables.filter(({ red }) => red === team).length);
});

test("a bye counts as a win, and a tie goes to the team whose rivals did better", () => {
  const pairings = [
    [1, 0, 1],
    [1, 2, 3],
    [1, 4, null],
    [2, 0, 2],
    [2, 1, 4],
    [2, 3, null],
  ].map(([round, red, blue]) => ({ round, red, blue }));
  const tables = schedule("swiss", { seeds: [0, 1, 2, 3, 4], pairings }, [
    ended("red"),
    ended("red"),
    ended(),
    ended("red"),
    ended("red"),
  ]);
  const rows = standings("swiss", [4, 3, 2, 1, 0], tables).map(({ team, rank, won, points, rivals }) => [
    team,
    rank,
    won,
    points,
    rivals,
  ]);
  expect(rows).toEqual([
    [0, 1, 2, 6, 6],
    [2, 2, 1, 3, 9],
    [1, 2, 1, 3, 9],
    [4, 4, 1, 3, 3],
    [3, 4, 1, 3, 3],
  ]);
});

test("an event ends when all but one have withdrawn", () => {
  let round = 0;
  const { tables, champions } = run({
    teams: 4,
    rounds: 3,
    topCut: 2,
    between: (_, left) => round++ === 1 && left.push(0, 2, 3),
  });
  expect([tables.length, champions]).toEqual([2, [1]]);
});

test("a break puts off every later round", () => {
  const timetable = { startsAt: 0, roundMinutes: 40, breaks: [{ afterRound: 2, minutes: 60 }] };
  expect([1, 2, 3].map((round) => timeOfRound(timetable, round) / 60_000)).toEqual([0, 40, 140]);
  expect(firstRoundAhead(timetable, 3, 139 * 60_000)).toBe(3);
});
