import assert from "node:assert/strict";
import { safeParse } from "valibot";
import { isRefusal, type Random, type Step } from "../../rules/game.ts";
import { whyNot } from "../../rules/reload-ctf/advice.ts";
import { CARDS, showsCard } from "../../rules/reload-ctf/cards.ts";
import { waitingFor } from "../../rules/reload-ctf/clock.ts";
import { copyState } from "../../rules/reload-ctf/copy.ts";
import { deckOf } from "../../rules/reload-ctf/deck.ts";
import type { LogEvent } from "../../rules/reload-ctf/events.ts";
import { reloadCtf as game } from "../../rules/reload-ctf/index.ts";
import { distinct } from "../../rules/reload-ctf/lists.ts";
import { MAP_IDS } from "../../rules/reload-ctf/maps.ts";
import { SEATS_OF, teamOf } from "../../rules/reload-ctf/seats.ts";
import { rivalOf, type Team } from "../../rules/reload-ctf/teams.ts";
import { BEATS } from "../../rules/reload-ctf/trap.ts";
import { anyOf, CONTESTANTS, setupOf } from "../../rules/reload-ctf/trial/match.ts";
import type { Action, CardId, Seat, Setup, State } from "../../rules/reload-ctf/types.ts";
import { seeded } from "../../rules/seeded.ts";
import type { Series } from "../../rules/series.ts";
import { checkLaws } from "./laws.ts";

/** Small and full of good cards, so that random players meet, and every rule gets its turn. */
const ARENA = {
  hexes: [
    { at: "-1,0", terrain: "hq", team: "red", crate: 3 },
    { at: "1,0", terrain: "hq", team: "blue", crate: 3 },
    { at: "0,0", terrain: "village", crate: 3, beacons: 2 },
    { at: "0,-1", terrain: "jungle", crate: 3, portal: true },
    { at: "1,-1", terrain: "mountain", crate: 2 },
    { at: "-1,1", terrain: "tower", crate: 2, beacons: 1 },
    { at: "0,1", terrain: "village", crate: 3, portal: true },
  ],
  walls: [["0,0", "0,1"]],
};

const SETUPS = MAP_IDS.flatMap((map, index) => [
  setupOf({ map, clock: index % 2 === 0 ? "live" : "none" }),
  setupOf({ map: ARENA, superstar: 400, secondCapture: index === 0 ? "wins" : "fame" }),
]);

const MAX_ACTIONS = 2000;
const json = JSON.stringify;

/** The same position, but for everything that a team keeps secret. */
function otherSecrets(before: State, team: Team, random: Random): State {
  const state = copyState(before);
  const swapOne = (cards: CardId[]): CardId[] => {
    const index = cards.length > 0 ? random(cards.length) : 0;
    return cards.map((card, at) => {
      const deck = at === index ? deckOf(state, CARDS[card].stars) : [];
      return deck.length > 0 ? (deck[random(deck.length)] ?? card) : card;
    });
  };
  for (const seat of SEATS_OF[team]) {
    const character = state.characters[seat];
    character.backpack = swapOne(character.backpack);
    character.offer &&= { ...character.offer, cards: swapOne(character.offer.cards) };
    character.candidates &&= ["korat", "blitz"];
    if (state.turn === 0) character.id &&= "blitz";
  }
  state.traps = state.traps.map((trap) => (teamOf(trap.owner) === team ? { ...trap, sign: BEATS[trap.sign] } : trap));
  return state;
}

/** All that a seat is shown of an action's outcome, unless the action rolls, draws or reveals something. */
function shown(setup: Setup, state: State, seat: Seat, action: Action): string {
  const step = game.apply(setup, state, seat, action, { now: 0, random: () => 0 });
  if (isRefusal(step)) return step.refused;
  if (!step.undoable) return "chance";
  const viewer = { seats: [seat], host: false };
  return json([game.view(setup, step.state, viewer), step.events.map((event) => game.tell(event, viewer))]);
}

function checkSecrets(setup: Setup, state: State, seat: Seat, probes: Action[], random: Random): void {
  for (const team of [teamOf(seat), rivalOf(teamOf(seat))]) {
    const twin = otherSecrets(state, rivalOf(team), random);
    for (const seats of [SEATS_OF[team], []]) {
      const viewer = { seats, host: seats.length === 0 };
      assert.equal(json(game.view(setup, twin, viewer)), json(game.view(setup, state, viewer)), "a view leaks");
    }
    if (team !== teamOf(seat)) continue;
    assert.equal(json(game.actions(setup, twin, seat)), json(game.actions(setup, state, seat)), "an action leaks");
    for (const probe of probes) {
      assert.equal(shown(setup, twin, seat, probe), shown(setup, state, seat, probe), "an outcome leaks");
    }
  }
}

function checkListing(setup: Setup, state: State, seat: Seat, actions: Action[], stale: Action): void {
  const moment = { now: 0, random: (bound: number): number => bound - 1 };
  assert.equal(new Set(actions.map((action) => json(action))).size, actions.length, "an action is listed twice");
  for (const action of actions) {
    assert.ok(safeParse(game.action, action).success, "a listed action is malformed");
    assert.ok(!isRefusal(game.apply(setup, state, seat, action, moment)), "a listed action is refused");
  }
  const step = game.apply(setup, state, seat, stale, moment);
  const advice = whyNot(game.view(setup, state, { seats: [seat], host: false }), seat, stale);
  assert.equal(advice, isRefusal(step) ? step.refused : null, "the advice differs from the rules");
}

/**
 * An undo cannot make rivals forget. So whatever a seat could choose, take back and choose otherwise must tell them
 * nothing that depends on its team's secrets, beyond the one card that the action itself lays face up.
 */
function checkUndo(setup: Setup, state: State, seat: Seat, actions: Action[], random: Random): void {
  const rivals = { seats: SEATS_OF[rivalOf(teamOf(seat))], host: false };
  const twin = otherSecrets(state, teamOf(seat), random);
  const heard = (from: State, action: Action): string[] => {
    const step = game.apply(setup, from, seat, action, { now: 0, random: () => 0 });
    if (isRefusal(step) || !step.undoable || showsCard(action.type)) return [];
    return [json([game.view(setup, step.state, rivals), step.events.map((event) => game.tell(event, rivals))])];
  };
  for (const type of distinct(actions.map((action) => action.type))) {
    const outcomes = (from: State): Set<string> =>
      new Set(game.actions(setup, from, seat).flatMap((action) => (action.type === type ? heard(from, action) : [])));
    assert.deepEqual(outcomes(twin), outcomes(state), `an undoable ${type} tells the rivals a secret`);
  }
}

const REVEALS: LogEvent["type"][] = ["draw", "fight", "trap-sprung", "reload", "lineup"];

/** Applies the action, and again to the twin, if there is one, that has been through JSON at every step. */
function advance(
  setup: Setup,
  state: State,
  twin: State | null,
  seat: Seat,
  action: Action,
  random: Random,
): [Step<State, LogEvent>, State | null] {
  const rolls: number[] = [];
  const recorded: Random = (bound) => {
    const rolled = random(bound);
    rolls.push(rolled);
    return rolled;
  };
  const step = game.apply(setup, state, seat, action, { now: 0, random: recorded });
  assert.ok(!isRefusal(step), "a listed action is refused");
  const hidden = rolls.length > 0 || step.events.some(({ type }) => REVEALS.includes(type));
  assert.ok(!(step.undoable && hidden), "undo is offered across a roll, a draw or a reveal");
  if (!twin) return [step, null];
  assert.equal(json(state), json(twin), "an action changed the state that it was given");
  const echo = json(game.apply(setup, twin, seat, action, { now: 0, random: () => rolls.shift() ?? 0 }));
  assert.equal(echo, json(step), "the serialised twin went its own way");
  return [step, JSON.parse(echo).state];
}

/**
 * Plays one seeded match, mostly at random, and throws at the first broken promise. Every listed action, and the
 * secrets, are tried at one position in `stride`. Gives all its events.
 */
export function audit(seed: number, stride: number, twinned: boolean): LogEvent[] {
  const random = seeded(seed);
  const setup = SETUPS[seed % SETUPS.length] ?? setupOf({});
  // Random players seldom get a flag home, so in two matches of three a bot makes some of the moves.
  const botMoves = [0, 3, 7][Math.floor(seed / SETUPS.length) % 3] ?? 0;
  const opening = game.start(setup, { now: 0, random });
  const { events } = opening;
  let { state } = opening;
  let twin: State | null = twinned ? JSON.parse(json(state)) : null;
  const played: Action[] = [];
  while (!state.result) {
    const waiting = waitingFor(state);
    const seat = waiting[random(Math.max(1, waiting.length))];
    assert.ok(seat && played.length < MAX_ACTIONS, "a match without an end");
    const actions = game.actions(setup, state, seat);
    assert.ok(actions.length > 0, "a dead end");
    const types = distinct(actions.map(({ type }) => type));
    const type = types[random(types.length)];
    const action =
      random(10) < botMoves
        ? CONTESTANTS.normal(game.view(setup, state, { seats: [seat], host: false }), seat, actions, random)
        : anyOf(
            actions.filter((listed) => listed.type === type),
            random,
          );
    played.push(action);
    if (random(stride) === 0) {
      const stale = anyOf(played, random);
      checkListing(setup, state, seat, actions, stale);
      checkSecrets(setup, state, seat, [action, stale], random);
      checkUndo(setup, state, seat, actions, random);
    }
    const [step, echo] = advance(setup, state, twin, seat, action, random);
    [state, twin] = [step.state, echo];
    events.push(...step.events);
    checkLaws(setup, state);
  }
  return events;
}

export function randomPlay({ matches, seed, tick }: Series): Record<string, string>[] {
  const seen = new Map<string, number>();
  for (let match = seed; match < seed + matches; match++) {
    try {
      for (const { type } of audit(match, 16, match % 7 === 0)) seen.set(type, (seen.get(type) ?? 0) + 1);
    } catch (error) {
      throw new Error(`Seed ${match}: ${error instanceof Error ? error.stack : error}`);
    }
    tick();
  }
  return [...seen].map(([type, times]) => ({ "Event, with no fault found": type, Times: String(times) }));
}
