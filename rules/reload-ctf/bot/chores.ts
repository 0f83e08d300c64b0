import type { Random } from "../../game.ts";
import { CARDS } from "../cards.ts";
import { freeHands } from "../equipment.ts";
import { carries } from "../flag.ts";
import { countOf, without } from "../lists.ts";
import { HANDS } from "../numbers.ts";
import type { SeatContext } from "../play.ts";
import type { Action, CardId } from "../types.ts";
import { best, CARD_WORTH } from "./worth.ts";

/** The most valuable cards that fit in so many hands. */
function handful(cards: CardId[], hands: number): { cards: CardId[]; worth: number } {
  const [first, ...rest] = cards;
  if (!first || hands <= 0) return { cards: [], worth: 0 };
  const left = handful(rest, hands);
  if (CARDS[first].hands > hands) return left;
  const others = handful(rest, hands - CARDS[first].hands);
  const worth = others.worth + CARD_WORTH[first];
  return worth >= left.worth ? { cards: [first, ...others.cards], worth } : left;
}

/** What it would like to have equipped, among the cards that can still be. */
function outfit({ state, seat, me }: SeatContext): CardId[] {
  const movable = (me.adjusting?.stowed ?? []).reduce(without, me.backpack);
  const owned = [...me.equipped, ...movable].filter((card) => CARD_WORTH[card] > 0);
  const inSlot = (slot: string): CardId[] => owned.filter((card) => CARDS[card].slot === slot);
  const worn: CardId[] = [];
  let hands = HANDS - Number(carries(state, seat));
  for (const slot of ["head", "torso"]) {
    const card = best(inSlot(slot), (one) => CARD_WORTH[one]);
    if (card) worn.push(card);
    hands += (card && CARDS[card].extraHands) ?? 0;
  }
  return [...worn, ...handful(inSlot("hand"), hands).cards];
}

function adjustment(context: SeatContext, actions: Action[]): Action | undefined {
  const { me, state, seat } = context;
  if (!me.adjusting || (me.backpack.length === 0 && freeHands(state, seat) >= 0)) return undefined;
  const wanted = outfit(context);
  const surplus = (card: CardId): number => countOf(me.equipped, card) - countOf(wanted, card);
  return (
    actions.find((action) => action.type === "unequip" && surplus(action.card) > 0) ??
    actions.find((action) => action.type === "equip" && surplus(action.card) < 0)
  );
}

/** A choice that needs no plan: a character, cards to keep, a sign, equipment. Undefined when none is due. */
export function chore(context: SeatContext, actions: Action[], random: Random): Action | undefined {
  const { phase } = context.state;
  if (phase === "sign") return actions[random(actions.length)];
  const characters = phase === "set-up" ? actions.filter(({ type }) => type === "character") : [];
  if (characters.length > 0) return characters[random(characters.length)];
  if (phase === "set-up" || phase === "keep") {
    const worth = (card: CardId): number => CARD_WORTH[card] * (context.me.equipped.includes(card) ? 0.2 : 1);
    return best(actions, (action) =>
      action.type === "keep" ? action.cards.reduce((sum, card) => sum + worth(card), 0) : 0,
    );
  }
  const adjusted = adjustment(context, actions);
  if (adjusted || phase !== "adjust") return adjusted;
  return actions.find(({ type }) => type === "done") ?? actions.find(({ type }) => type === "unequip");
}
