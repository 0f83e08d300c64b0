import { parse } from "valibot";
import { expect } from "vitest";
import { emptyTable } from "../../../rules/reload-ctf/deal.ts";
import { deckOf } from "../../../rules/reload-ctf/deck.ts";
import { FACES } from "../../../rules/reload-ctf/dice.ts";
import { distance } from "../../../rules/reload-ctf/hex.ts";
import { reloadCtf as game } from "../../../rules/reload-ctf/index.ts";
import { SEATS, seatOfTurn } from "../../../rules/reload-ctf/seats.ts";
import { checkLaws } from "../../../scripts/reload-ctf/laws.ts";

export const S = "skull";
export const RED_HQ = "-3,0";
export const BLUE_HQ = "3,0";

const SPAN = [-3, -2, -1, 0, 1, 2, 3];
const LAND = SPAN.flatMap((q) => SPAN.map((r) => `${q},${r}`)).filter((at) => distance(at, "0,0") <= 3);

/** A hexagon of plains with an HQ at each end. `hexes` changes some: to a terrain, to "water", or field by field. */
export function island(hexes = {}, walls = []) {
  const all = { [RED_HQ]: { terrain: "hq", team: "red" }, [BLUE_HQ]: { terrain: "hq", team: "blue" }, ...hexes };
  const spell = (at) => ({ at, terrain: "plains", ...(typeof all[at] === "string" ? { terrain: all[at] } : all[at]) });
  return { hexes: LAND.filter((at) => all[at] !== "water").map(spell), walls };
}

export class Table {
  events = [];
  undoable = false;
  now = 0;
  byBot = false;

  constructor(
    public setup,
    public state,
  ) {}

  get red1() {
    return this.state.characters.red1;
  }
  get blue1() {
    return this.state.characters.blue1;
  }
  get red2() {
    return this.state.characters.red2;
  }
  get blue2() {
    return this.state.characters.blue2;
  }

  /** Posts as the active seat. Dice show `dice`, which must all be rolled; every other draw takes the first choice. */
  do(action, dice = [], seat = this.state.active) {
    const faces = [...dice];
    const random = (bound) => (bound === 6 && faces.length > 0 ? FACES.indexOf(faces.shift()) : 0);
    const step = game.apply(this.setup, this.state, seat, parse(game.action, action), {
      now: this.now,
      random,
      byBot: this.byBot,
    });
    expect(step.refused).toBeUndefined();
    expect(faces).toEqual([]);
    checkLaws(this.setup, step.state);
    return Object.assign(this, step);
  }

  as(seat, action) {
    return this.do(action, [], seat);
  }

  run(...hexes) {
    for (const to of hexes) this.do({ type: "run", to });
    return this;
  }

  /** Ends so many turns. Whoever is off the board keeps a card if it must, and respawns on its HQ. */
  end(turns = 1) {
    for (let turn = 0; turn < turns; turn++) {
      while (this.state.phase !== "turn") this.do(this.actions()[0]);
      this.do({ type: "end-turn" });
    }
    return this;
  }

  expire() {
    this.now = game.deadline(this.setup, this.state);
    return Object.assign(this, game.expire(this.setup, this.state, { now: this.now, random: () => 0 }));
  }

  /** The refusal's code, or null. */
  why(action, seat = this.state.active) {
    return game.apply(this.setup, this.state, seat, action, { now: this.now, random: () => 0 }).refused ?? null;
  }

  actions(type = null, seat = this.state.active) {
    return game.actions(this.setup, this.state, seat).filter((action) => !type || action.type === type);
  }

  view(...seats) {
    return game.view(this.setup, this.state, { seats, host: false });
  }

  /** The last action's events, as these seats are told them. */
  told(...seats) {
    return this.events.map((event) => game.tell(event, { seats, host: false }));
  }

  event(type) {
    return this.events.find((event) => event.type === type);
  }

  tokens(team) {
    return this.state.fame[team].tokens.map(({ kind }) => kind);
  }
}

export const fame = (...tokens) => ({
  total: tokens.reduce((sum, [, value]) => sum + value, 0),
  tokens: tokens.map(([kind, value]) => ({ kind, value })),
});

/**
 * The start of a turn (red1's second, unless `turn` says otherwise) with no fame scored. Give a seat to place its
 * character: the pool is whatever dice are left. Any other key sets that field of the state.
 */
export function table({ hexes, neutralWalls, options, turn = 5, carrier, ...rest } = {}) {
  const setup = parse(game.options, { map: island(hexes, neutralWalls), ...options });
  const { red1, blue1, red2, blue2, ...fields } = rest;
  const active = seatOfTurn(turn);
  const state = { ...emptyTable(setup), turn, active, phase: "turn", hqSupply: 20 - Math.max(0, turn - 4), ...fields };
  for (const seat of SEATS) {
    const character = Object.assign(state.characters[seat], seat === active && { at: "0,0" }, rest[seat]);
    character.pool = 5 - character.injuries - character.line.length;
    if (seat === active) character.adjusting = { equipped: [], stowed: [] };
  }
  for (const seat of [carrier ?? []].flat()) {
    state.flags = { ...state.flags, [seat.startsWith("red") ? "blue" : "red"]: { carrier: seat } };
  }
  for (const stars of [1, 2, 3]) state.decks[stars] = deckOf(state, stars).length;
  return new Table(setup, state);
}

/** A match as it is dealt. */
export function dealt(options = {}, random = () => 0) {
  const setup = parse(game.options, { map: island(), ...options });
  const step = game.start(setup, { now: 0, random });
  return Object.assign(new Table(setup, step.state), step);
}

/** The same, once every seat has taken its first choices. */
export function begun(options = {}) {
  const t = dealt(options);
  for (const seat of SEATS) while (t.state.turn === 0 && t.actions(null, seat)[0]) t.as(seat, t.actions(null, seat)[0]);
  return t;
}

export const shoot = (card, target = "blue1") => ({ type: "shoot", card, target });
export const close = (target = "blue1") => ({ type: "close", target });
export const use = (card, more = {}) => ({ type: "use", card, ...more });
export const build = (what, more = {}) => ({ type: "build", what, ...more });
export const loot = (what, more = {}) => ({ type: "loot", what, ...more });
export const trap = (at, owner = "blue1", sign = "rock") => ({ at, owner, sign, injuries: 1 });
export const faces = ({ assigned }) => assigned.map(({ face }) => face);
