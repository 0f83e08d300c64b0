import { CARD_IDS, CARDS, type Card } from "../cards.ts";
import type { Special } from "../effects.ts";
import { carries } from "../flag.ts";
import type { SeatContext } from "../play.ts";
import type { CardId, Character, Seat, Stars } from "../types.ts";
import type { Fate, Forecast } from "./forecast.ts";

// Everything here is a bot's estimate, in points of fame.

const SPECIALS: Record<Special["kind"], number> = {
  boost: 1.2,
  heal: 1.4,
  aim: 0.4,
  charge: 0.3,
  demolish: 0.4,
  blast: 1.2,
  teleport: 4,
};

function appraise(card: Card): number {
  const { weapon, special, melee = [] } = card;
  if (special) return SPECIALS[special.kind];
  if (weapon) {
    const punch = weapon.dice * 0.6 + (weapon.bonus.injuries ?? 0) * 0.3 + (weapon.bonus.small ?? 0) * 0.1;
    return punch * (0.6 + weapon.spaces.length * 0.4) * (1 + weapon.range * 0.35) - (card.heavy ? 3 : 0);
  }
  const gains = melee.map(({ from, to }) => (to === "skull" ? 0.7 + from.length * 0.4 : (to - 2) * 0.3 * from.length));
  const armour = (card.smallArmour ?? 0) * 0.7 + (card.skullArmour ?? 0) * 1.8;
  const tricks = (card.extraRun ? 4 : 0) + (card.sureHeal ? 1.3 : 0) + (card.stealth || card.extraHands ? 1 : 0);
  return gains.reduce((sum, gain) => sum + gain, armour + tricks + (card.range ?? 0) + (card.build ?? 0) * 0.1);
}

export const CARD_WORTH = Object.fromEntries(CARD_IDS.map((id) => [id, appraise(CARDS[id])])) as Record<CardId, number>;

export const CRATE_WORTH: Record<Stars, number> = { 1: 1.2, 2: 3, 3: 4.5 };
export const VILLAGE_WORTH = 2.2;
export const INJURY_WORTH = 1.6;

/** What a flag changing hands counts for. */
export const stakeOf = ({ setup }: SeatContext): number => setup.fame.capture * 0.5 + setup.fame.hq;

export function gearWorth({ equipped, backpack }: Character): number {
  let worth = 0;
  for (const card of equipped) worth += CARD_WORTH[card];
  for (const card of backpack) worth += CARD_WORTH[card] * (CARDS[card].special ? 1 : 0.5);
  return worth;
}

/** What a seat's team stands to lose by a fate. `flag` is what its losing a carried flag counts for. */
export function loss({ setup, state }: SeatContext, seat: Seat, fate: Fate, flag: number): number {
  const character = state.characters[seat];
  const fall = setup.fame.reload + 2 - character.injuries * INJURY_WORTH + (carries(state, seat) ? flag : 0);
  return fate.reload * fall + fate.hurt * setup.fame.injury + fate.injuries * INJURY_WORTH;
}

export const attackWorth = (context: SeatContext, attacker: Seat, target: Seat, odds: Forecast, flag: number): number =>
  loss(context, target, odds.target, flag) - loss(context, attacker, odds.attacker, flag);

export function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  let chosen: Item | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = worth(item);
    if (value > most) [chosen, most] = [item, value];
  }
  return chosen;
}
