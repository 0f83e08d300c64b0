import { CARD_IDS, CARDS } from "./cards.ts";
import { without } from "./lists.ts";
import { chance, type Play } from "./play.ts";
import { SEATS } from "./seats.ts";
import type { CardId, Seat, Stars, State } from "./types.ts";

const printed = (stars: Stars): CardId[] =>
  CARD_IDS.filter((card) => CARDS[card].stars === stars).flatMap((card) => Array(CARDS[card].copies).fill(card));

export const FULL_DECKS: Record<Stars, readonly CardId[]> = { 1: printed(1), 2: printed(2), 3: printed(3) };

/** A deck is every card of its stars that is nowhere else, so there is no order to store or to leak. */
export function deckOf(state: State, stars: Stars): CardId[] {
  const deck = FULL_DECKS[stars].slice();
  const elsewhere = state.discards.slice();
  for (const seat of SEATS) {
    const { equipped, backpack, offer } = state.characters[seat];
    elsewhere.push(...equipped, ...backpack, ...(offer?.cards ?? []));
  }
  for (const card of elsewhere) if (deck.includes(card)) deck.splice(deck.indexOf(card), 1);
  return deck;
}

export const canDraw = (state: State, stars: Stars): boolean =>
  state.decks[stars] > 0 || state.discards.some((card) => CARDS[card].stars === stars);

export function discard({ state }: Play, cards: CardId[]): void {
  state.discards = [...state.discards, ...cards];
}

export function keepCards(play: Play, seat: Seat, cards: CardId[]): void {
  const character = play.state.characters[seat];
  const discarded = cards.reduce(without, character.offer?.cards ?? []);
  character.backpack = [...character.backpack, ...cards];
  character.offer = null;
  // Keeping another card after an undo would show everyone both discards, and so the card that was kept.
  play.revealed = true;
  discard(play, discarded);
  play.events.push({ type: "keep", seat, count: cards.length, cards, discarded });
}

/** [H] An empty deck takes its discards back, and a draw gives what there is. Says whether a choice is left to make. */
export function offerCards(play: Play, seat: Seat, stars: Stars, count: number, keep: number): boolean {
  const { state } = play;
  const cards: CardId[] = [];
  state.characters[seat].offer = { cards, keep };
  let deck = deckOf(state, stars);
  while (cards.length < count) {
    if (deck.length === 0) {
      state.discards = state.discards.filter((card) => CARDS[card].stars !== stars);
      deck = deckOf(state, stars);
      if (deck.length === 0) break;
    }
    cards.push(...deck.splice(chance(play, deck.length), 1));
  }
  state.decks = { ...state.decks, [stars]: deck.length };
  play.events.push({ type: "draw", seat, stars, count: cards.length, cards });
  if (cards.length <= keep) keepCards(play, seat, cards);
  return cards.length > keep;
}
