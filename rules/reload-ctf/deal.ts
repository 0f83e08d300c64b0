import type { Moment } from "../game.ts";
import { boardOf } from "./board.ts";
import { CHARACTER_IDS } from "./characters.ts";
import { startClock, waitingFor } from "./clock.ts";
import { FULL_DECKS, keepCards, offerCards } from "./deck.ts";
import { crownSuperstar, score } from "./fame.ts";
import { pairsOf, sameItems } from "./lists.ts";
import { DICE, HQ_TOKENS } from "./numbers.ts";
import { chance, contextOf, type Play, playOf, rule } from "./play.ts";
import { bySeat, SEATS } from "./seats.ts";
import { startTurn } from "./turn.ts";
import type { CardId, Character, Hex, Offer, Setup, State } from "./types.ts";

const newcomer = (): Character => ({
  id: null,
  at: null,
  injuries: 0,
  pool: DICE,
  line: [],
  assigned: [],
  used: {},
  equipped: [],
  backpack: [],
  beacons: 0,
  adjusting: null,
  stunned: false,
  fought: false,
  reloaded: false,
  candidates: null,
  offer: null,
});

/** The table before anything is dealt. */
export function emptyTable({ map }: Setup): State {
  const { hq } = boardOf(map);
  return {
    turn: 0,
    active: null,
    phase: "set-up",
    marks: [],
    hqSupply: HQ_TOKENS,
    flags: { red: { at: hq.red }, blue: { at: hq.blue } },
    crates: map.hexes.flatMap(({ at, crate }) => (crate ? [{ at, stars: crate }] : [])),
    beacons: map.hexes.flatMap(({ at, beacons = 0 }) => Array<Hex>(beacons).fill(at)),
    walls: map.walls.map((between) => ({ between, owner: null })),
    hideouts: [],
    fame: { red: { total: 0, tokens: [] }, blue: { total: 0, tokens: [] } },
    decks: { 1: FULL_DECKS[1].length, 2: FULL_DECKS[2].length, 3: FULL_DECKS[3].length },
    discards: [],
    deadline: null,
    overdue: [],
    result: null,
    characters: bySeat(newcomer),
    traps: [],
    timeLeft: null,
  };
}

export function deal(setup: Setup, moment: Moment): Play {
  const play = playOf(contextOf(setup, emptyTable(setup), "red1"), moment);
  const roster = [...CHARACTER_IDS];
  const one = (): typeof roster => roster.splice(chance(play, roster.length), 1);
  for (const seat of SEATS) {
    if (setup.characters === "draft") play.state.characters[seat].candidates = [...one(), ...one()];
    offerCards(play, seat, 1, 2, 1);
  }
  // [P] One HQ Event token goes at once to the team that does not start.
  play.state.hqSupply--;
  score(play, "blue", "hq");
  startClock(play, "set-up");
  crownSuperstar(play);
  return play;
}

function beginOnceReady(play: Play): void {
  const { state } = play;
  if (waitingFor(state).length > 0) return;
  if (play.setup.characters === "draft") {
    play.events.push({ type: "lineup", characters: bySeat((seat) => state.characters[seat].id) });
  }
  play.revealed = true;
  startTurn(play);
}

export const character = rule<"character">({
  phases: ["set-up"],
  candidates: ({ me }) => me.candidates?.map((id) => ({ type: "character", id })) ?? [],
  refuse({ me }, { id }) {
    if (!me.candidates) return "not-asked";
    return me.candidates.includes(id) ? null : "not-offered";
  },
  perform(play, { id }) {
    play.me.id = id;
    play.me.candidates = null;
    play.events.push({ type: "character", seat: play.seat, id });
    beginOnceReady(play);
  },
});

function keepable({ cards, keep }: Offer): CardId[][] {
  const choices = keep === 1 ? cards.map((card) => [card]) : pairsOf(cards);
  return choices.filter((choice) => choices.find((other) => sameItems(choice, other)) === choice);
}

export const keep = rule<"keep">({
  phases: ["set-up", "keep"],
  candidates: ({ me }) => (me.offer ? keepable(me.offer).map((cards) => ({ type: "keep", cards })) : []),
  refuse({ me }, { cards }) {
    if (!me.offer) return "not-asked";
    return keepable(me.offer).some((choice) => sameItems(choice, cards)) ? null : "not-offered";
  },
  perform(play, { cards }) {
    keepCards(play, play.seat, cards);
    if (play.state.phase === "set-up") beginOnceReady(play);
    else play.state.phase = play.me.at === null ? "respawn" : "turn";
  },
});
