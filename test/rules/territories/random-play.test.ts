import { describe, expect, test } from "vitest";
import { seeded } from "../../../rules/seeded.ts";
import { cardOnTable } from "../../../rules/territories/deck.ts";
import { territories as game } from "../../../rules/territories/index.ts";
import { playing, teamsOf } from "../../../rules/territories/teams.ts";
import { as, HOST, SPECTATOR, table } from "./table.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function checkInvariants(t) {
  const { state } = t;
  const teams = teamsOf(t.setup);
  const held = teams.flatMap((team) => [...state.teams[team].hand, cardOnTable(state.teams[team].doing) ?? []].flat());
  const cards = [...state.deck, ...state.discards, ...held, ...(state.shuffle ? ["shuffle"] : [])];
  const dealt = Object.entries(t.setup.deck).flatMap(([card, copies]) => Array(copies).fill(card));
  expect(String(cards.sort())).toBe(String(dealt.sort()));
  const view = t.view();
  const open = view.territories.flatMap(({ id, status }) => (status === "neutral" ? id : []));
  for (const team of teams) {
    const { doing, heading, out, handSize, chance } = view.teams[team];
    if (out) expect([doing, chance, handSize, t.actions(team)]).toEqual([null, null, 0, []]);
    if (heading) expect([doing.stage, open.includes(heading)]).toEqual(["verdict", true]);
    const awaited = view.claims.filter((claim) => claim.team === team && claim.territory === doing?.territory);
    expect(awaited.length).toBe(doing?.stage === "verdict" ? 1 : 0);
    if (!doing) continue;
    const { owner, locked } = view.territories.find(({ id }) => id === doing.territory);
    expect([locked, owner === team, owner !== null]).toEqual([false, false, doing.steal]);
  }
  const robbed = teams.flatMap((team) => (view.teams[team].doing?.steal ? view.teams[team].doing.territory : []));
  expect(new Set(robbed).size).toBe(robbed.length);
  const shut = view.territories.filter(({ bars }) => playing(view).every((team) => team in bars));
  if (!t.result()) expect(shut).toEqual([]);
  if (view.shuffle) expect(playing(view).filter((team) => team !== view.shuffle.by)).toContain(view.shuffle.chooser);
  // No dead end: a clock runs, or the match waits for an official.
  if (!t.result() && t.deadline() === null)
    expect(view.pausedAt !== null || t.actions("referee").length > 0).toBe(true);
  for (const { territory, steal } of view.claims)
    expect(view.territories.find(({ id }) => id === territory).owner !== null).toBe(steal);
  if (!view.ending && view.hidden + view.aside > 0) expect(open.length).toBeGreaterThanOrEqual(t.setup.open);
  if (t.deadline() !== null) expect(t.deadline()).toBeGreaterThanOrEqual(t.now);
}

function checkHandsAreSecret(t, seat) {
  const twin = structuredClone(t.state);
  for (const team of teamsOf(t.setup)) if (team !== seat) twin.teams[team].hand.fill("shuffle");
  twin.deck.fill("steal");
  const seen = (state) =>
    JSON.stringify([
      [as(seat), HOST, SPECTATOR].map((viewer) => game.view(t.setup, state, viewer)),
      game.actions(t.setup, state, seat),
      game.awaits(t.setup, state, seat),
      game.deadline(t.setup, state),
    ]);
  expect(seen(twin)).toBe(seen(t.state));
}

describe("random play, with a meddling host", () => {
  // Twenty-four matches of two teams, then three for each number from 3 to 12.
  const matches = seeds(54).map((seed) => [seed < 24 ? 2 : 3 + Math.floor((seed - 24) / 3), seed]);

  test.each(matches)("%i teams, seed %i: every invariant holds, and the match ends", (count, seed) => {
    const teams = teamsOf({ teams: count });
    const random = seeded(seed + 1000);
    const pick = (items) => items[random(items.length)];
    const judge = ["honour", count === 2 ? "rival" : "referee", "referee"][seed % 3];
    const each = seed % 4 === 3 ? { answers: ["yes"] } : {};
    const t = table({
      seed,
      judge,
      each,
      teams: count,
      moveOn: seed % 2 === 0,
      size: 3 + random(12 + count),
      open: 1 + random(3 + count),
      deck: undefined,
      startingCards: 3,
    });
    for (let step = 0; step < 1000 * count && !t.result(); step++) {
      const seat = pick([...teams, ...Array(count >> 1).fill("referee")]);
      const actions = t.actions(seat);
      const type = pick([...new Set(actions.map((action) => action.type)), "none"]);
      const action = actions
        .filter((listed) => listed.type === type)
        .find((_, at, all) => random(all.length - at) === 0);
      if (action) t.act(seat, type === "answer" ? { type, text: pick(["yes", "no"]) } : action);
      else if (random(3) === 0) t.wait(random(40) / 5 / count);
      else if (random(4) === 0) {
        const territory = `t${1 + random(12)}`;
        const command = pick([
          { type: "resume" },
          { type: t.view().pausedAt ? "resume" : "pause" },
          { type: "withdraw", territory },
          ...(count > 2 && random(4) === 0 ? [{ type: "take-out", team: pick(teams) }] : []),
          ...(count > 2 ? [{ type: "bring-back", team: pick(teams) }] : []),
          { type: "extend", minutes: random(20) - 10.5 },
          { type: "correct", territory, owner: pick([null, ...teams]), locked: random(3) === 0 },
          { type: "verdict", claim: `c${1 + random(8)}`, success: random(2) === 0 },
        ]);
        if (!t.commandRefusal(command)) t.command(command);
      }
      checkInvariants(t);
      if (step % 10 === 0) checkHandsAreSecret(t, pick(teams));
    }
    const { reason } = t.result();
    for (const { id, status, canOverturn } of t.view().verdicts.toReversed()) {
      const command = { type: "verdict", claim: id, success: status !== "accepted" };
      if (canOverturn && !t.commandRefusal(command)) checkInvariants(t.command(command));
    }
    const view = t.view();
    const merit = (team) =>
      (view.teams[team].out ? 0 : 10_000) + view.teams[team].score * 100 + view.teams[team].locked;
    const merits = [...new Set(teams.map(merit))].sort((a, b) => b - a);
    const places = merits.map((value) => teams.filter((team) => merit(team) === value));
    expect([t.result(), t.ranking(), t.deadline()]).toEqual([{ reason, winners: places[0] }, places, null]);
    const told = t.told(as("blue")).flat();
    expect(
      told.filter(({ type, team, card, answer }) => team !== "blue" && ((type === "drew" && card) || answer)),
    ).toEqual([]);
    expect(JSON.parse(JSON.stringify(t.state))).toStrictEqual(t.state);
  });
});
