import assert from "node:assert/strict";
import { boardOf } from "../../rules/reload-ctf/board.ts";
import { CARDS } from "../../rules/reload-ctf/cards.ts";
import { deckOf, FULL_DECKS } from "../../rules/reload-ctf/deck.ts";
import { freeHands } from "../../rules/reload-ctf/equipment.ts";
import { tokensOf } from "../../rules/reload-ctf/fame.ts";
import { DICE, RELOAD_AT, SIGNS, TRAPS_PER_SIGN, WALLS } from "../../rules/reload-ctf/numbers.ts";
import { SEATS, SEATS_OF, teamOf } from "../../rules/reload-ctf/seats.ts";
import { rivalOf, TEAMS } from "../../rules/reload-ctf/teams.ts";
import type { Seat, Setup, State } from "../../rules/reload-ctf/types.ts";

function checkCharacter(state: State, seat: Seat): void {
  const { pool, line, assigned, injuries, equipped, adjusting } = state.characters[seat];
  assert.equal(pool + line.length + assigned.length + injuries, DICE, "dice are conserved");
  assert.ok(pool >= 0 && injuries >= 0 && injuries < RELOAD_AT, "pool and injuries are in range");
  assert.ok(
    line.every((die, index) => die >= 1 && die <= (line[index - 1] ?? 5)),
    "the line is sorted",
  );
  assert.ok(freeHands(state, seat) >= (adjusting && seat !== state.active ? -1 : 0), "hands are not overfilled");
  for (const slot of ["head", "torso"]) {
    assert.ok(equipped.filter((card) => CARDS[card].slot === slot).length <= 1, "one card to a slot");
  }
  assert.ok(state.walls.filter(({ owner }) => owner === seat).length <= WALLS, "three walls at most");
  assert.ok(state.hideouts.filter(({ owner }) => owner === seat).length <= 1, "one hideout at most");
  for (const sign of SIGNS) {
    const traps = state.traps.filter((trap) => trap.owner === seat && trap.sign === sign);
    assert.ok(traps.length <= TRAPS_PER_SIGN, "two traps of a sign at most");
  }
}

function checkCards(state: State): void {
  const held = SEATS.flatMap((seat) => {
    const { equipped, backpack, offer } = state.characters[seat];
    return [...equipped, ...backpack, ...(offer?.cards ?? [])];
  });
  for (const stars of [1, 2, 3] as const) {
    const out = [...held, ...state.discards].filter((card) => CARDS[card].stars === stars);
    assert.equal(out.length + state.decks[stars], FULL_DECKS[stars].length, "cards are conserved");
    assert.equal(deckOf(state, stars).length, state.decks[stars], "no card has more copies than were printed");
  }
}

function checkFlags({ map }: Setup, { flags, characters }: State): void {
  const board = boardOf(map);
  for (const team of TEAMS) {
    const { at, carrier } = flags[team];
    assert.ok(board.places.has((carrier ? characters[carrier].at : at) ?? ""), "a flag is on the board");
    if (carrier) assert.equal(teamOf(carrier), rivalOf(team), "only a rival carries a flag");
    else if (at !== board.hq[team]) {
      assert.ok(!SEATS_OF[team].some((seat) => characters[seat].at === at), "a flag found by its team goes home");
    }
  }
}

/** What holds in every position. */
export function checkLaws(setup: Setup, state: State): void {
  for (const seat of SEATS) checkCharacter(state, seat);
  checkCards(state);
  checkFlags(setup, state);
  let beacons = state.beacons.length;
  for (const seat of SEATS) beacons += state.characters[seat].beacons;
  for (const team of TEAMS) {
    const { total, tokens } = state.fame[team];
    const sum = tokens.reduce((all, { value }) => all + value, 0);
    assert.equal(sum, total, "fame is the sum of its tokens");
    beacons += tokensOf(state, team, "beacon");
  }
  const placed = setup.map.hexes.reduce((all, hex) => all + (hex.beacons ?? 0), 0);
  assert.equal(beacons, placed, "beacons are conserved");
}
