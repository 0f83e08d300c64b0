import type { Random } from "../../game.ts";
import { deckOf } from "../deck.ts";
import { imagine } from "../imagine.ts";
import { SIGNS, TRAPS_PER_SIGN } from "../numbers.ts";
import { bySeat, SEATS, teamOf } from "../seats.ts";
import type { Setup, Stars, State, Team, View } from "../types.ts";

/** The view without whatever of the other team's secrets it holds. */
export function asSeenBy(team: Team, view: View): View {
  const characters = bySeat((seat) => {
    const character = view.characters[seat];
    if (teamOf(seat) === team) return character;
    return { ...character, backpack: null, offer: character.offer && { ...character.offer, cards: null } };
  });
  const traps = view.traps.map((trap) => (teamOf(trap.owner) === team ? trap : { ...trap, sign: null }));
  return { ...view, characters, traps };
}

const STARS: Stars[] = [1, 2, 3];

/** A whole position, with no clock, that agrees with a view after set-up: its secrets are dealt afresh. */
export function suppose(view: View, random: Random): { setup: Setup; state: State } {
  const { setup, state, seat, me } = imagine(view, view.active ?? "red1");
  const take = <Item>(items: Item[], count: number): Item[] =>
    Array.from({ length: Math.min(count, items.length) }, () => items.splice(random(items.length), 1)).flat();
  // The size of each deck is public, and so is how many of its cards are hidden.
  const hidden = STARS.map((stars) => {
    const unseen = deckOf(state, stars);
    return take(unseen, unseen.length - view.decks[stars]);
  });
  const { offer } = view.characters[seat];
  if (offer && !offer.cards) {
    const packed = SEATS.map((one) => (view.characters[one].backpack ? 0 : view.characters[one].backpackSize));
    const drawn = packed.reduce((left, size) => left - size, hidden.flat().length);
    me.offer = { cards: take(hidden.findLast((cards) => cards.length >= drawn) ?? [], drawn), keep: offer.keep };
  }
  const rest = hidden.flat();
  for (const one of SEATS) {
    const { backpack, backpackSize } = view.characters[one];
    state.characters[one].backpack = backpack ?? take(rest, backpackSize);
  }
  const signs = bySeat(() => SIGNS.flatMap((sign) => Array(TRAPS_PER_SIGN).fill(sign)));
  state.traps = view.traps.map((trap) => ({ ...trap, sign: trap.sign ?? take(signs[trap.owner], 1)[0] }));
  Object.assign(state, { deadline: null, timeLeft: null, overdue: [] });
  return { setup: { ...setup, clock: "none" }, state };
}
