import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { BOT_LEVELS, isRefusal } from "../../rules/game.ts";
import { GAMES } from "../../rules/games.ts";
import { seeded } from "../../scripts/seeded.ts";
import { isServiceEvent } from "../../wire/snapshot.ts";

const TEAMS = ["red", "blue"];
const rivalOf = (team) => TEAMS.find((other) => other !== team);
const SPECTATOR = { seats: [], host: false };
const LONGEST_MATCH = 5000;

/** Options that turn on each game's clocks and officials, and how its state hides a team's cards. */
const VARIANTS = {
  "reload-ctf": {
    options: [{}, { clock: "live", characters: "none" }],
    disguise(state, team) {
      for (const seat of [`${team}1`, `${team}2`]) state.characters[seat].backpack.fill("chainsaw");
    },
  },
  territories: {
    options: [{}, { board: "party", judge: "referee", minutes: 30 }, { board: "lisbon", judge: "rival", minutes: 30 }],
    disguise: (state, team) => state.teams[team].hand.fill("shuffle"),
  },
};

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const copy = (value) => JSON.parse(JSON.stringify(value));
const typed = (action) => (action.type === "answer" ? { ...action, text: "a guess" } : action);

/** Every step of a match of random moves, in which time passes and some clocks run out. States are frozen. */
function* randomMatch(game, setup, seed) {
  const random = seeded(seed);
  let now = 1_000_000;
  let step = game.start(setup, { now, random });
  for (let count = 0; count < LONGEST_MATCH; count++) {
    const state = frozen(step.state);
    const moves = game
      .seats(setup)
      .flatMap(({ seat }) => game.actions(setup, state, seat).map((action) => [seat, typed(action)]));
    yield { ...step, moves, now };
    if (game.result(state)) return;
    const deadline = game.deadline(setup, state) ?? Infinity;
    expect(moves.length > 0 || deadline < Infinity, "a dead end").toBe(true);
    now = Math.min(moves.length > 0 ? now + random(30_000) : Infinity, deadline);
    step =
      now === deadline
        ? game.expire(setup, state, { now, random })
        : game.apply(setup, state, ...moves[random(moves.length)], { now, random });
  }
  expect.unreachable("the match never ended");
}

describe.each(GAMES.flatMap((game) => VARIANTS[game.id].options.map((options) => [game.id, options, game])))(
  "%s %j",
  (id, options, game) => {
    const setup = frozen(copy(v.parse(game.options, options)));
    const seats = game.seats(setup);
    const steps = [...randomMatch(game, setup, 1)];

    test("its setup parses to itself, and a rematch swaps the teams", () => {
      expect(v.parse(game.options, setup)).toEqual(setup);
      for (const { side, rematchSeat } of seats)
        expect(seats.find(({ seat }) => seat === rematchSeat).side).toBe(side && rivalOf(side));
    });

    test("its states are plain JSON, and its events leave the log's own names free", () => {
      for (const { state, events } of steps) {
        expect(copy(state)).toStrictEqual(state);
        expect(events.filter((event) => "version" in event || "time" in event || isServiceEvent(event))).toEqual([]);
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

    test("it ends with a result, no clock and no action, and then refuses with a sentence", () => {
      const { state, moves, now } = steps.at(-1);
      expect(game.result(state).winners.length).toBeGreaterThan(0);
      expect([game.deadline(setup, state), moves]).toEqual([null, []]);
      const { refused } = game.apply(setup, state, ...steps[0].moves[0], { now, random: seeded(2) });
      expect(game.refusals[refused]).toMatch(/\.$/);
    });

    test("a team's cards change nothing that the rival, the host or a spectator sees", () => {
      for (const [index, { state }] of steps.entries()) {
        const team = TEAMS[index % 2];
        const disguised = copy(state);
        VARIANTS[id].disguise(disguised, team);
        const rivals = seats.filter((spec) => spec.side === rivalOf(team)).map(({ seat }) => seat);
        const known = (state) => [
          [SPECTATOR, { seats: [], host: true }, { seats: rivals, host: false }].map((viewer) =>
            game.view(setup, state, viewer),
          ),
          rivals.map((seat) => game.actions(setup, state, seat)),
        ];
        expect(JSON.stringify(known(disguised))).toBe(JSON.stringify(known(state)));
      }
    });

    test("a bot's choice is accepted wherever it is due, from its view alone", () => {
      let choices = 0;
      for (const [index, { state, now }] of steps.entries()) {
        for (const { seat } of seats.filter(({ side }) => side)) {
          const view = game.view(setup, state, { seats: [seat], host: false });
          const sight = copy({ seat, view, actions: game.actions(setup, state, seat), level: BOT_LEVELS[index % 3] });
          if (sight.actions.length === 0 || game.bot.due(sight) === null) continue;
          const moment = { now, random: seeded(index), byBot: true };
          expect(game.apply(setup, state, seat, game.bot.choose(sight, moment), moment)).not.toHaveProperty("refused");
          choices++;
        }
      }
      expect(choices).toBeGreaterThan(20);
    });

    test("resigning gives the match to the rival", () => {
      const { state } = game.resign(setup, steps[5].state, "red", { now: steps[5].now, random: seeded(2) });
      expect(game.result(state)).toEqual({ winners: ["blue"], reason: "resigned" });
    });
  },
);
