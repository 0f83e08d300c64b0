import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { territories as game } from "../../../rules/territories/index.ts";
import { teamsOf } from "../../../rules/territories/teams.ts";
import { playBots } from "../../../scripts/territories/simulate.ts";
import { as, MINUTE, table } from "./table.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function playOut({ seed, ...options }, levels = {}) {
  const played = playBots(v.parse(game.options, options), seed, (team) => levels[team] ?? "normal");
  return { ...played, result: played.state.result };
}

describe("the bot", () => {
  const gaps = (events, from, to) =>
    events.flatMap((event, index) => {
      const next = events.slice(index + 1).find(({ team }) => team === event.team);
      return event.type === from && to.includes(next?.type) ? [next.at - event.at] : [];
    });

  test("on the sofa it takes seconds to a minute, sometimes fails and uses all four trumps", () => {
    const events = seeds(4).flatMap((seed) => playOut({ seed, board: "sofa" }).events);
    const thinking = gaps(events, "began", ["conquered"]);
    expect(Math.min(...thinking)).toBeGreaterThanOrEqual(15_000);
    expect(Math.max(...thinking)).toBeLessThanOrEqual(MINUTE);
    expect(events).toContainEqual(expect.objectContaining({ type: "failed", cause: "gave-up" }));
    expect(new Set(events.filter(({ type }) => type === "played").map(({ card }) => card)).size).toBe(4);
  });

  test("in town it walks for minutes, and answers verdicts and Shuffles before their clocks do", () => {
    const events = seeds(3).flatMap((seed) => playOut({ seed, board: "lisbon", judge: "rival" }).events);
    const walks = gaps(events, "travelled", ["began"]).sort((a, b) => a - b);
    expect(walks[walks.length >> 1]).toBeGreaterThan(2 * MINUTE);
    expect(new Set(events.filter(({ type }) => type === "judged").map(({ by }) => by))).toEqual(new Set(["rival"]));
    expect(new Set(events.filter(({ type }) => type === "shuffled").map(({ atRandom }) => atRandom))).toEqual(
      new Set([false]),
    );
  });

  test("a hard bot beats an easy one", () => {
    const results = seeds(5).map((seed) => playOut({ seed, board: "sofa" }, { red: "easy", blue: "hard" }).result);
    expect(results.filter(({ winners }) => String(winners) === "blue").length).toBeGreaterThanOrEqual(4);
  });
});

describe("the bot among many teams", () => {
  const sight = (t, seat) => ({ seat, view: t.view(as(seat)), actions: t.actions(seat), level: "hard" });
  const choice = (t, seat) => game.bot.choose(sight(t, seat), { now: t.now, random: () => 0 });

  test("twelve play a whole board in under 300 versions, and use all four trumps", () => {
    const matches = seeds(4).map((seed) => playOut({ seed, teams: 12, board: "party" }));
    expect(matches.map(({ result }) => result.reason)).toEqual(Array(4).fill("settled"));
    expect(Math.max(...matches.map(({ versions }) => versions))).toBeLessThan(300);
    const played = matches.flatMap(({ events }) => events.filter(({ type }) => type === "played"));
    expect(new Set(played.map(({ card }) => card)).size).toBe(4);
  });

  test("twelve at top speed make no more versions", () => {
    expect(playOut({ seed: 1, teams: 12, board: "lisbon", botSpeed: 100 }).versions).toBeLessThan(300);
  });

  test("`botSpeed` divides its delays", () => {
    const [usual, fast] = [1, 10].map((botSpeed) => {
      const t = table({ teams: 3, botSpeed }).begin("green", "t1");
      return game.bot.due(sight(t, "green")) - t.now;
    });
    expect(fast).toBeCloseTo(usual / 10, -1);
  });

  test("teams that are idle together do not move in the order of their seats", () => {
    const t = table({ teams: 12, size: 20 });
    const times = teamsOf(t.setup).map((team) => game.bot.due(sight(t, team)));
    expect(new Set(times).size).toBe(12);
    expect(times).not.toEqual(times.toSorted());
  });

  test("it goes where no rival is going", () => {
    const t = table({ teams: 3, open: 3 }).travel("red", "t1").travel("blue", "t2");
    expect(choice(t, "green")).toEqual({ type: "travel", territory: "t3" });
  });

  test("it steals from the leader", () => {
    const t = table({ teams: 3, green: ["steal"] })
      .win("red", "t1")
      .win("blue", "t2")
      .win("blue", "t3");
    expect(choice(t, "green")).toEqual({ type: "play", card: "steal", territory: "t2" });
  });

  test("it shields against whichever team is the thief", () => {
    const t = table({ teams: 4, red: ["shield"], yellow: ["steal"] })
      .win("red", "t1")
      .win("red", "t2");
    t.begin("red", "t3").play("yellow", "steal", "t2").begin("yellow");
    expect(choice(t, "red")).toEqual({ type: "play", card: "shield", territory: "t2" });
  });

  test("it moves on once while its claim waits, and turns back for a Second Chance", () => {
    const t = table({ teams: 3, judge: "referee", moveOn: true, red: ["second-chance"] }).win("red", "t1");
    t.act("red", choice(t, "red"));
    expect([t.team("red").heading, game.bot.due(sight(t, "red"))]).toEqual(["t2", null]);
    expect(choice(t.verdict("referee", "c1", false), "red")).toEqual({ type: "play", card: "second-chance" });
  });
});
