import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { PALETTE } from "../../common/palette.ts";
import { BOT_LEVELS, isRefusal } from "../../rules/game.ts";
import { GAMES } from "../../rules/games.ts";
import { seeded } from "../../rules/seeded.ts";
import { isServiceEvent } from "../../wire/snapshot.ts";
import { TOY_SECRETS, toy } from "./toy.ts";

const SPECTATOR = { seats: [], host: false };
const LONGEST_MATCH = 5000;

const SEEDS = 12;
/** The costly checks look at about this many steps of each match. */
const STEPS_CHECKED = 20;

/** Options that turn on each game's clocks and officials, and how to change a side's cards and those yet to be drawn. */
const VARIANTS = {
  "reload-ctf": {
    options: [{ superstar: 30 }, { clock: "live", characters: "none", superstar: 30 }],
    disguise(state, side) {
      for (const seat of [`${side}1`, `${side}2`]) state.characters[seat].backpack.fill("chainsaw");
    },
    // Its decks are not stored. Only a card is drawn from among more than six.
    redraw: (random) => (bound) => (bound > 6 ? bound - 1 - random(bound) : random(bound)),
  },
  territories: {
    options: [
      {},
      { board: "party", judge: "referee", minutes: 30 },
      { board: "lisbon", judge: "rival", minutes: 30 },
      { board: "party", teams: 5, judge: "referee", moveOn: true, minutes: 30 },
    ],
    disguise: (state, side) => state.teams[side].hand.fill("shuffle"),
    stack: (state) => state.deck.reverse(),
    answerFor({ board }, state, seat) {
      const { index } = state.territories.find(({ id }) => id === state.teams[seat].doing.territory);
      return index % 2 ? board.territories[index].answers[0] : "a guess";
    },
  },
  toy: { options: [{}], ...TOY_SECRETS },
};

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Every step of a match of random moves, in which time passes and some clocks run out. States are frozen. */
function* randomMatch(game, setup, seed) {
  const random = seeded(seed);
  let now = 1_000_000;
  let step = game.start(setup, { now, random });
  for (let count = 0; count < LONGEST_MATCH; count++) {
    const state = frozen(step.state);
    const typed = (seat, action) =>
      action.type === "answer" ? { ...action, text: VARIANTS[game.id].answerFor(setup, state, seat) } : action;
    const moves = game
      .seats(setup)
      .flatMap(({ seat }) => game.actions(setup, state, seat).map((action) => [seat, typed(seat, action)]));
    const seen = { ...step, moves, now, next: null };
    yield seen;
    if (game.result(state)) return;
    const deadline = game.deadline(setup, state) ?? Infinity;
    expect(moves.length > 0 || deadline < Infinity, "a dead end").toBe(true);
    now = Math.min(moves.length > 0 ? now + random(30_000) : Infinity, deadline);
    if (now !== deadline) seen.next = { move: moves[random(moves.length)], now };
    step = seen.next
      ? game.apply(setup, state, ...seen.next.move, { now, random })
      : game.expire(setup, state, { now, random });
  }
  expect.unreachable("the match never ended");
}

const CASES = [...GAMES, toy].flatMap((game) => VARIANTS[game.id].options.map((options) => [game.id, options, game]));

describe.each(CASES)("%s %j", (id, options, game) => {
  const setup = frozen(copy(v.parse(game.options, options)));
  const [sides, seats] = [game.sides(setup), game.seats(setup)];
  const matches = Array.from({ length: SEEDS }, (_, seed) => [...randomMatch(game, setup, seed + 1)]);
  const everyStep = matches.flat();
  const steps = matches.flatMap((all) => all.filter((_, at) => at % Math.ceil(all.length / STEPS_CHECKED) === 0));
  const seatsOf = (wanted) => seats.filter(({ side }) => side === wanted).map(({ seat }) => seat);
  const outsiders = (side) => [
    SPECTATOR,
    { seats: [], host: true },
    ...sides.filter((other) => other !== side).map((other) => ({ seats: seatsOf(other), host: false })),
  ];

  test("its setup parses to itself, each side has seats and a livery, and a rematch seats everyone", () => {
    expect(v.parse(game.options, setup)).toEqual(setup);
    expect(new Set(seats.flatMap(({ side }) => side ?? []))).toEqual(new Set(sides));
    expect(sides.filter((side) => !PALETTE[side])).toEqual([]);
    expect(seats.map(({ rematchSeat }) => rematchSeat).sort()).toEqual(seats.map(({ seat }) => seat).sort());
  });

  test("its states are plain JSON, and its events leave the log's own names free", () => {
    for (const { state } of steps) expect(copy(state)).toStrictEqual(state);
    const events = everyStep.flatMap(({ events }) => events);
    expect(events.filter((event) => "version" in event || "time" in event || isServiceEvent(event))).toEqual([]);
  });

  test("every side has a score and one place, and nobody who is out is awaited", () => {
    for (const { state } of steps) {
      expect(Object.keys(game.score(setup, state))).toEqual(sides);
      expect(game.ranking(setup, state).flat().sort()).toEqual(sides.toSorted());
      const awaited = seats.filter(({ seat }) => game.awaits(setup, state, seat));
      expect(awaited.filter(({ side }) => game.out(state).includes(side))).toEqual([]);
    }
  });

  test("the seats of one side see the same", () => {
    for (const { state } of steps) {
      for (const side of sides) {
        const views = seatsOf(side).map((seat) => game.view(setup, state, { seats: [seat], host: false }));
        expect(new Set(views.map((view) => JSON.stringify(view))).size).toBe(1);
      }
    }
  });

  test("every listed action passes its schema and is accepted", () => {
    for (const { state, moves, now } of steps) {
      const outcomes = moves.map(([seat, action]) =>
        game.apply(setup, state, seat, v.parse(game.action, copy(action)), { now, random: seeded(2) }),
      );
      expect(outcomes.filter(isRefusal)).toEqual([]);
    }
  });

  test("it ends with its winners in first place, no clock and no action, and then refuses with a sentence", () => {
    for (const match of matches) {
      const { state, moves, now } = match.at(-1);
      expect(game.result(state).winners).toEqual(game.ranking(setup, state)[0]);
      expect([game.deadline(setup, state), moves]).toEqual([null, []]);
      const { refused } = game.apply(setup, state, ...match[0].moves[0], { now, random: seeded(2) });
      expect(game.refusals[refused]).toMatch(/\.$/);
    }
  });

  test("a side's cards change nothing that another side, the host or a spectator sees or may do", () => {
    for (const [index, { state }] of steps.entries()) {
      const side = sides[index % sides.length];
      const twin = copy(state);
      VARIANTS[id].disguise(twin, side);
      const known = (state) =>
        outsiders(side).map((viewer) => [
          game.view(setup, state, viewer),
          game.ranking(setup, state),
          viewer.seats.map((seat) => [game.actions(setup, state, seat), game.awaits(setup, state, seat)]),
        ]);
      expect(JSON.stringify(known(twin))).toBe(JSON.stringify(known(state)));
    }
  });

  test("twin states in which a side draws different cards tell outsiders the same", () => {
    let secrets = 0;
    for (const [index, { state, next }] of everyStep.entries()) {
      if (!next) continue;
      const { stack, redraw = (random) => random } = VARIANTS[id];
      const twin = stack ? copy(state) : state;
      stack?.(twin);
      const { move, now } = next;
      const one = game.apply(setup, state, ...move, { now, random: seeded(index) });
      const other = game.apply(setup, twin, ...move, { now, random: redraw(seeded(index)) });
      if (JSON.stringify(one.events) === JSON.stringify(other.events)) continue;
      secrets++;
      const tell = ({ events }, viewer) => JSON.stringify(events.flatMap((event) => game.tell(event, viewer) ?? []));
      const knowing = sides.filter((side) => {
        const viewer = { seats: seatsOf(side), host: false };
        return tell(one, viewer) !== tell(other, viewer);
      });
      const holds = (from, side) => JSON.stringify(game.view(setup, from, { seats: seatsOf(side), host: false }));
      expect(knowing.filter((side) => holds(one.state, side) === holds(other.state, side))).toEqual([]);
      for (const viewer of outsiders().slice(0, 2)) expect(tell(other, viewer)).toBe(tell(one, viewer));
    }
    expect(secrets).toBeGreaterThan(5);
  });

  test("a bot's choice is accepted wherever it is due, from its view alone", () => {
    let choices = 0;
    for (const [index, { state, now }] of steps.entries()) {
      for (const { seat } of seats.filter(({ side }) => side)) {
        const view = game.view(setup, state, { seats: [seat], host: false });
        const sight = copy({
          seat,
          view,
          actions: game.actions(setup, state, seat),
          level: BOT_LEVELS[index % BOT_LEVELS.length],
        });
        if (sight.actions.length === 0 || game.bot.due(sight) === null) continue;
        const moment = { now, random: seeded(index), byBot: true, trusted: game.can.botsReport };
        expect(game.apply(setup, state, seat, game.bot.choose(sight, moment), moment)).not.toHaveProperty("refused");
        choices++;
      }
    }
    expect(choices).toBeGreaterThan(20);
  });

  test("a side that resigns ranks last, and the last one left wins", () => {
    let { state, now } = matches[0][5];
    for (const side of sides.slice(1)) {
      expect(game.result(state)).toBeNull();
      ({ state } = game.resign(setup, state, side, { now, random: seeded(2) }));
      expect(game.ranking(setup, state)[0]).not.toContain(side);
    }
    expect(game.result(state)).toMatchObject({ winners: [sides[0]], reason: "resigned" });
  });

  test("a ruling gives its result, in play or after the end", () => {
    const ruling = { winners: [sides[1]], reason: "ruling" };
    for (const { state, now } of [matches[0][5], matches[0].at(-1)]) {
      const ruled = game.rule(setup, state, ruling, { now, random: seeded(2) }).state;
      expect(game.result(ruled)).toMatchObject(ruling);
      expect(game.ranking(setup, ruled)[0]).toEqual(ruling.winners);
    }
  });
});
