import { describe, expect, test } from "vitest";
import { cardOnTable } from "../../../rules/territories/deck.ts";
import { territories as game } from "../../../rules/territories/index.ts";
import { seeded } from "../../../scripts/seeded.ts";
import { as, HOST, MINUTE, SPECTATOR, table } from "./table.ts";

const TEAMS = ["red", "blue"];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function checkInvariants(t) {
  const { state } = t;
  const held = TEAMS.flatMap((team) => [...state.teams[team].hand, cardOnTable(state.teams[team].doing) ?? []].flat());
  expect(state.deck.length + state.discards.length + held.length + (state.shuffle ? 1 : 0)).toBe(13);
  const view = t.view();
  for (const team of TEAMS) {
    const { doing } = view.teams[team];
    const awaited = view.claims.filter((claim) => claim.team === team && claim.territory === doing?.territory);
    expect(awaited.length).toBe(doing?.stage === "verdict" ? 1 : 0);
    if (!doing) continue;
    const { owner, locked } = view.territories.find(({ id }) => id === doing.territory);
    expect([locked, owner === team, owner !== null]).toEqual([false, false, doing.steal]);
  }
  for (const { territory, steal } of view.claims) expect(t.territory(territory).owner !== null).toBe(steal);
  if (!view.ending && view.hidden + view.aside > 0) expect(t.neutral().length).toBeGreaterThanOrEqual(t.setup.open);
  if (t.deadline() !== null) expect(t.deadline()).toBeGreaterThanOrEqual(t.now);
}

function checkHandIsSecret(t) {
  const twin = structuredClone(t.state);
  twin.teams.red.hand.fill("shuffle");
  twin.deck.fill("steal");
  const seen = (state) =>
    JSON.stringify([
      [as("blue"), HOST, SPECTATOR].map((viewer) => game.view(t.setup, state, viewer)),
      game.actions(t.setup, state, "blue"),
      game.deadline(t.setup, state),
    ]);
  expect(seen(twin)).toBe(seen(t.state));
}

describe("random play, with a meddling host", () => {
  test.each(seeds(24))("seed %i keeps every invariant and ends", (seed) => {
    const random = seeded(seed + 1000);
    const pick = (items) => items[random(items.length)];
    const judge = ["honour", "rival", "referee"][seed % 3];
    const each = seed % 4 === 3 ? { answers: ["yes"] } : {};
    const t = table({
      seed,
      judge,
      each,
      size: 3 + random(14),
      open: 1 + random(5),
      deck: undefined,
      startingCards: 3,
    });
    for (let step = 0; step < 2000 && !t.result(); step++) {
      const seat = pick([...TEAMS, "referee"]);
      const actions = t.actions(seat);
      const type = pick([...new Set(actions.map((action) => action.type)), "none"]);
      const action = actions
        .filter((listed) => listed.type === type)
        .find((_, at, all) => random(all.length - at) === 0);
      if (action) t.act(seat, type === "answer" ? { type, text: pick(["yes", "no"]) } : action);
      else if (random(3) === 0) t.wait(random(40) / 10);
      else if (random(4) === 0) {
        const territory = `t${1 + random(12)}`;
        const command = pick([
          { type: "resume" },
          { type: t.view().pausedAt ? "resume" : "pause" },
          { type: "withdraw", territory },
          { type: "extend", minutes: random(20) - 10.5 },
          { type: "correct", territory, owner: pick([null, ...TEAMS]), locked: random(3) === 0 },
          { type: "verdict", claim: `c${1 + random(8)}`, success: random(2) === 0 },
        ]);
        if (!t.commandRefusal(command)) t.command(command);
      }
      checkInvariants(t);
      if (step % 10 === 0) checkHandIsSecret(t);
    }
    const { reason } = t.result();
    for (const { id, status, canOverturn } of t.view().verdicts.toReversed()) {
      const command = { type: "verdict", claim: id, success: status !== "accepted" };
      if (canOverturn && !t.commandRefusal(command)) checkInvariants(t.command(command));
    }
    const { red, blue } = t.view().teams;
    const lead = Math.sign(red.score - blue.score || red.locked - blue.locked);
    expect([t.result(), t.deadline()]).toEqual([{ reason, winners: [["blue"], TEAMS, ["red"]][lead + 1] }, null]);
    expect(JSON.parse(JSON.stringify(t.state))).toStrictEqual(t.state);
  });
});

describe("the bot", () => {
  /** Plays both teams as the service would, and returns each event with its time. */
  function playOut(options, levels = { red: "normal", blue: "normal" }) {
    const t = table({ deck: undefined, ...options });
    const random = seeded(options.seed);
    const events = [];
    while (!t.result()) {
      const [next] = TEAMS.map((seat) => ({
        seat,
        view: t.view(as(seat)),
        actions: t.actions(seat),
        level: levels[seat],
      }))
        .map((sight) => ({ sight, at: game.bot.due(sight) ?? Number.POSITIVE_INFINITY }))
        .sort((a, b) => a.at - b.at);
      const expired = next.at >= t.deadline();
      t.now = Math.max(t.now, expired ? t.deadline() : next.at);
      const moment = { now: t.now, random, byBot: true };
      const step = expired
        ? game.expire(t.setup, t.state, moment)
        : game.apply(t.setup, t.state, next.sight.seat, game.bot.choose(next.sight, moment), moment);
      expect(step.refused).toBeUndefined();
      t.state = step.state;
      events.push(...step.events.map((event) => ({ ...event, at: t.now })));
    }
    return { events, result: t.result() };
  }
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
