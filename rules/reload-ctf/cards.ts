import type { Effects, Special, Swap, Weapon } from "./effects.ts";

export type Stars = 1 | 2 | 3;

export interface Card extends Effects {
  stars: Stars;
  copies: number;
  slot: "hand" | "head" | "torso" | "special";
  /** Hands filled: 0 for any other slot. */
  hands: number;
  weapon?: Weapon;
  special?: Special;
}

const held = (stars: Stars, effects: Partial<Card>): Card => ({ stars, copies: 1, slot: "hand", hands: 1, ...effects });

const worn = (stars: Stars, slot: "head" | "torso", effects: Partial<Card>): Card =>
  held(stars, { slot, hands: 0, ...effects });

const special = (stars: Stars, copies: number, effect: Special): Card =>
  held(stars, { copies, slot: "special", hands: 0, special: effect });

const melee = (stars: Stars, swaps: Swap[], more?: Partial<Card>): Card => held(stars, { melee: swaps, ...more });

const ranged = (
  stars: Stars,
  hands: number,
  range: number,
  dice: number,
  spaces: number[],
  bonus: Weapon["bonus"],
  more?: Partial<Card>,
): Card => held(stars, { hands, weapon: { range, dice, spaces, bonus }, ...more });

const BELOW_FOUR: Swap = { from: [1, 2, 3], to: 4 };

const DECKS = {
  // Stars, hands, range, dice, spaces, bonus.
  bow: ranged(1, 2, 0, 2, [2], { small: 1 }, { copies: 2 }),
  "assault-rifle": ranged(2, 2, 1, 2, [3, 2, 2], { small: 1 }),
  "combat-shotgun": ranged(2, 2, 1, 3, [2], { injuries: 1 }, { copies: 2 }),
  crossbow: ranged(2, 2, 0, 3, [3], { injuries: 1 }),
  "hand-cannon": ranged(2, 1, 0, 2, [3, 3], { small: 2 }),
  "machine-gun": ranged(2, 2, 1, 2, [3, 2, 1], { small: 1 }),
  "precision-rifle": ranged(2, 2, 1, 2, [2, 1], { injuries: 1 }, { copies: 2 }),
  "pump-shotgun": ranged(2, 2, 0, 2, [2, 2], { injuries: 1 }),
  "rocket-launcher": ranged(2, 2, 2, 4, [1], { small: 2 }, { heavy: true }),
  pistol: ranged(2, 1, 0, 2, [3, 2], { small: 2 }),
  "sniper-rifle": ranged(2, 2, 2, 2, [1], { injuries: 2 }),
  "submachine-gun": ranged(2, 1, 0, 2, [3, 2, 1], { small: 1 }),
  "ex-sniper": ranged(3, 2, 2, 3, [2], { injuries: 2 }),
  neutralizer: ranged(3, 2, 2, 3, [3], { injuries: 1, stun: true }),
  translocator: ranged(3, 1, 0, 3, [3, 2], { teleport: 2 }),
  "plasma-gun": ranged(3, 1, 1, 3, [3, 2], { injuries: 1 }),
  "quad-launcher": ranged(3, 2, 1, 4, [2], { injuries: 1 }, { heavy: true }),
  "v-cannon": ranged(3, 2, 1, 2, [3, 2, 2], { small: 2 }, { heavy: true }),

  baton: melee(1, [{ from: [1, 2], to: 3 }], { copies: 2 }),
  sickle: melee(1, [{ from: [2, 3], to: 4 }], { copies: 2 }),
  "hand-axe": melee(2, [BELOW_FOUR]),
  tomahawk: melee(2, [{ from: [1, 2], to: 4 }]),
  machete: melee(2, [{ from: [2, 3], to: "skull" }]),
  "survival-knife": melee(2, [{ from: [1, 2, 3, 4, 5], to: "skull", highest: true }]),
  "force-rod": melee(3, [{ from: [2, 3], to: 5 }]),
  "sonic-cleaver": melee(
    3,
    [
      { from: [2], to: "skull" },
      { from: [3], to: "skull" },
    ],
    { piercing: true },
  ),
  chainsaw: melee(3, [BELOW_FOUR, BELOW_FOUR], { piercing: true, hands: 2 }),

  "light-helmet": worn(1, "head", { smallArmour: 1, copies: 3 }),
  "riot-vest": worn(1, "torso", { smallArmour: 1, copies: 3 }),
  "military-helmet": worn(2, "head", { skullArmour: 1 }),
  "military-vest": worn(2, "torso", { skullArmour: 1 }),
  "tool-kit": held(1, { build: 1, copies: 2 }),
  medkit: held(2, { sureHeal: true }),
  "healing-armour": worn(3, "torso", { sureHeal: true }),
  "active-camouflage": worn(3, "torso", { stealth: "always" }),
  "arachnid-pack": worn(3, "torso", { extraHands: 1 }),
  exosuit: worn(3, "torso", { extraRun: 1 }),
  "tactical-helmet": worn(3, "head", { range: 1, seesStealth: true }),

  // Stars, copies, effect.
  "energy-drink": special(1, 4, { kind: "boost" }),
  painkiller: special(1, 4, { kind: "heal", injuries: 1 }),
  "ap-ammo": special(1, 2, { kind: "aim" }),
  "explosive-trap": special(1, 2, { kind: "charge" }),
  "tactical-explosive": special(1, 2, { kind: "demolish" }),
  grenade: special(1, 2, { kind: "blast", dice: 3 }),
  "stun-grenade": special(1, 2, { kind: "blast", dice: 1, stun: true }),
  "personal-portal": special(3, 1, { kind: "teleport", range: 3 }),
};

export type CardId = keyof typeof DECKS;
export const CARDS: Record<CardId, Card> = DECKS;
export const CARD_IDS = Object.keys(DECKS) as CardId[];

/**
 * Actions, and their events, that lay a backpack card face up. They may be undone, since the card is no less seen if
 * they stand, but the player is reminded that it was.
 */
export const showsCard = (type: string): boolean => type === "equip" || type === "use";
