import { CARDS } from "./cards.ts";
import { carries } from "./flag.ts";
import { kitOf } from "./kit.ts";
import { countOf, distinct, without } from "./lists.ts";
import { type Play, rule, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import type { CardId, Character, Seat, State } from "./types.ts";

/** [P] The flag fills one hand. Below zero while a teammate who was handed it has yet to stow a card. */
export const freeHands = (state: State, seat: Seat): number =>
  kitOf(state.characters[seat]).freeHands - Number(carries(state, seat));

export const handCards = ({ equipped }: Character): readonly CardId[] =>
  distinct(equipped.filter((card) => CARDS[card].hands > 0));

/** [P] A card with a die assigned to it is never unequipped; [H] wherever that die goes. */
function hasDie(character: Character, card: CardId): boolean {
  if (CARDS[card].extraRun) return character.used.run === kitOf(character).spaces.run?.length;
  return character.used[card] !== undefined;
}

export function openAdjustment(character: Character): void {
  character.adjusting = { equipped: [], stowed: [] };
}

export function stow(play: Play, seat: Seat, card: CardId): void {
  const character = play.state.characters[seat];
  character.equipped = without(character.equipped, card);
  character.backpack = [...character.backpack, card];
  play.events.push({ type: "unequip", seat, card });
}

/** The ways to spell out an action that takes the flag. */
export const stowings = ({ state, seat, me }: SeatContext): { stow?: CardId }[] =>
  freeHands(state, seat) > 0 ? [{}] : handCards(me).map((card) => ({ stow: card }));

/** [P] To take a flag with no free hand, stow a hand card that has no die on it. */
export function cannotHoldFlag({ state, seat, me }: SeatContext, card: CardId | undefined): RefusalCode | null {
  if (freeHands(state, seat) > 0) return card ? "no-need-to-stow" : null;
  if (!card) return handCards(me).every((held) => hasDie(me, held)) ? "card-has-die" : null;
  if (!me.equipped.includes(card)) return "not-equipped";
  if (CARDS[card].hands === 0) return "hands-full";
  return hasDie(me, card) ? "card-has-die" : null;
}

export const equip = rule<"equip">({
  phases: ["turn", "adjust"],
  candidates: ({ me }) => (me.adjusting ? distinct(me.backpack).map((card) => ({ type: "equip", card })) : []),
  refuse({ state, seat, me }, { card }) {
    const { slot, hands } = CARDS[card];
    if (!me.backpack.includes(card)) return "not-in-backpack";
    if (slot === "special") return "not-equipment";
    if (!me.adjusting) return "not-adjusting";
    if (countOf(me.backpack, card) <= countOf(me.adjusting.stowed, card)) return "already-moved";
    if (slot === "hand") return freeHands(state, seat) < hands ? "hands-full" : null;
    return me.equipped.some((worn) => CARDS[worn].slot === slot) ? "slot-taken" : null;
  },
  perform({ me, seat, events }, { card }) {
    me.backpack = without(me.backpack, card);
    me.equipped = [...me.equipped, card];
    me.adjusting &&= { ...me.adjusting, equipped: [...me.adjusting.equipped, card] };
    events.push({ type: "equip", seat, card });
  },
});

export const unequip = rule<"unequip">({
  phases: ["turn", "adjust"],
  candidates: ({ me }) => (me.adjusting ? distinct(me.equipped).map((card) => ({ type: "unequip", card })) : []),
  refuse({ state, seat, me }, { card }) {
    if (!me.equipped.includes(card)) return "not-equipped";
    if (hasDie(me, card)) return "card-has-die";
    if (!me.adjusting) return "not-adjusting";
    if (countOf(me.equipped, card) <= countOf(me.adjusting.equipped, card)) return "already-moved";
    const { extraHands } = CARDS[card];
    return extraHands && freeHands(state, seat) < extraHands ? "hands-full" : null;
  },
  perform(play, { card }) {
    const { me } = play;
    stow(play, play.seat, card);
    me.adjusting &&= { ...me.adjusting, stowed: [...me.adjusting.stowed, card] };
  },
});
