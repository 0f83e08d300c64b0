/** A number from 1 to 5, or the skull. */
export type Face = number | "skull";

/** Changes one rolled die: the lowest (or highest) of those that show one of `from`. */
export interface Swap {
  from: readonly number[];
  to: Face;
  highest?: true;
}

/** What an equipped card or a character's ability does. Numbers add up across everything a character has. */
export interface Effects {
  /** Applied in order to the dice rolled in a close fight. */
  melee?: readonly Swap[];
  /** Its close fights ignore armour. */
  piercing?: true;
  /** Small injuries cancelled in each fight. */
  smallArmour?: number;
  /** Skull injuries cancelled in each fight. */
  skullArmour?: number;
  /** Added to the value of Build dice. */
  build?: number;
  /** The Heal die is a skull. */
  sureHeal?: true;
  /** Never while carrying a flag. */
  stealth?: "always" | "until-fight";
  seesStealth?: true;
  range?: number;
  extraHands?: number;
  /** Blocks the last Run space. */
  heavy?: true;
  /** Replaces the Run spaces. */
  runSpaces?: readonly number[];
  /** One more Run space, of this value. */
  extraRun?: number;
  /** Added to the lowest shooting die. */
  aim?: number;
  /** More cards drawn from a crate. */
  crateDraw?: number;
  /** Once a turn, Loots a crate or beacon from an adjacent hex. */
  reach?: true;
  /** At its End, moves its lowest line die to the pool. */
  cover?: true;
  /** Injuries healed at its End. */
  recovery?: number;
}

export interface Weapon {
  range: number;
  dice: number;
  spaces: readonly number[];
  bonus: { injuries?: number; small?: number; stun?: true; teleport?: number };
}

/** What a special card does when it is used. `boost`, `aim` and `charge` wait for an action later in the turn. */
export type Special =
  | { kind: "boost" | "aim" | "charge" | "demolish" }
  | { kind: "heal"; injuries: number }
  | { kind: "blast"; dice: number; stun?: true }
  | { kind: "teleport"; range: number };
