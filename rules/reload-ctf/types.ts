import type { Result, Text } from "../game.ts";
import type { CardId, Stars } from "./cards.ts";
import type { CharacterId } from "./characters.ts";
import type { Face } from "./effects.ts";
import type { Team } from "./teams.ts";

export type { CardId, CharacterId, Face, Stars, Team };

export type Seat = "red1" | "blue1" | "red2" | "blue2";
/** `"q,r"` in axial coordinates. */
export type Hex = string;
export type Sign = "rock" | "paper" | "scissors";
export type Terrain = "plains" | "jungle" | "mountain" | "village" | "tower" | "hq";
export type FameKind = "capture" | "reload" | "hq" | "beacon" | "injury" | "spirit" | "trap";
export type Piece = "wall" | "trap" | "hideout";

export interface MapHex {
  at: Hex;
  terrain: Terrain;
  /** On an HQ only. */
  team?: Team;
  /** What lies here when the match starts. */
  crate?: Stars;
  beacons?: number;
  portal?: boolean;
}

export interface GameMap {
  name: Text;
  hexes: MapHex[];
  /** The neutral walls that stand when the match starts. */
  walls: [Hex, Hex][];
}

export interface Setup {
  map: GameMap;
  characters: "draft" | "none";
  secondCapture: "fame" | "wins";
  superstar: number;
  fame: Record<FameKind, number>;
  clock: "none" | "live" | "daily";
  /** Whether the table offers its players a hint. */
  hints: boolean;
}

/** A row of action spaces: on the character board, or on the ranged weapon with that id. */
export type Space = "run" | "loot" | "activate" | "build" | "heal" | "close" | CardId;

export interface AssignedDie {
  space: Space;
  face: Face;
}

/** Drawn cards, of which `keep` are kept. */
export interface Offer<Cards = CardId[]> {
  cards: Cards;
  keep: number;
}

export interface Character {
  /** Null until chosen, and when playing without abilities. */
  id: CharacterId | null;
  at: Hex | null;
  injuries: number;
  pool: number;
  line: number[];
  assigned: AssignedDie[];
  /** How many spaces of each row were filled this turn, wherever their dice are now. */
  used: Partial<Record<Space, number>>;
  equipped: CardId[];
  backpack: CardId[];
  beacons: number;
  /** While equipment may be adjusted: the cards that have already moved, and which way. */
  adjusting: { equipped: CardId[]; stowed: CardId[] } | null;
  /** Its next (or present) turn has one Run space fewer. */
  stunned: boolean;
  /** It has fought since its turn last started. */
  fought: boolean;
  /** It draws 2-star cards before it respawns. */
  reloaded: boolean;
  /** The two characters dealt, until one is chosen. */
  candidates: CharacterId[] | null;
  offer: Offer | null;
}

export type Flag = { at: Hex; carrier?: never } | { carrier: Seat; at?: never };

export interface Wall {
  between: [Hex, Hex];
  /** Null for a neutral wall. */
  owner: Seat | null;
}

export interface Trap<Hidden = Sign> {
  at: Hex;
  owner: Seat;
  sign: Hidden;
  injuries: number;
}

export interface Hideout {
  at: Hex;
  owner: Seat;
}

export interface Crate {
  at: Hex;
  stars: Stars;
}

export interface Fame {
  total: number;
  tokens: { kind: FameKind; value: number }[];
}

/**
 * What holds for the rest of this turn. Spent once-a-turn options: `passed`, `dropped`, `gave`, `reached` (an adjacent
 * Loot). Limits: `closed` (no more dice), `snared` (no more moves). Cards waiting for their action: the others.
 */
export type Mark = "passed" | "dropped" | "gave" | "reached" | "closed" | "snared" | "boost" | "aim" | "charge";

/** What the match waits for. `adjust` is the active character's teammate; all but it and `set-up` are the active seat. */
export type Phase = "set-up" | "keep" | "respawn" | "turn" | "sign" | "adjust" | "over";

/** What lies open on the table. */
export interface PublicState {
  turn: number;
  active: Seat | null;
  phase: Phase;
  marks: Mark[];
  hqSupply: number;
  flags: Record<Team, Flag>;
  crates: Crate[];
  /** One entry for each beacon on the ground. */
  beacons: Hex[];
  walls: Wall[];
  hideouts: Hideout[];
  fame: Record<Team, Fame>;
  /** Cards left in each deck. Which ones they are follows from where all the others are. */
  decks: Record<Stars, number>;
  discards: CardId[];
  deadline: number | null;
  /** What was left of the turn's clock when a teammate was asked to adjust. */
  timeLeft: number | null;
  /** Seats that ran out of time, which a bot is playing for. */
  overdue: Seat[];
  result: Result<Team> | null;
}

export interface State extends PublicState {
  characters: Record<Seat, Character>;
  traps: Trap[];
  /** Bots move at once and screens show it slowly. With a live clock, this is when the screens will have caught up. */
  shownAt?: number;
}

export interface CharacterView extends Omit<Character, "backpack" | "offer"> {
  /** Null for the rival team and spectators, as are `candidates`, an offer's cards and, during set-up, `id`. */
  backpack: CardId[] | null;
  backpackSize: number;
  offer: Offer<CardId[] | null> | null;
  /** The value of every space, in the order they fill; `used` says how many are. Heal's is null unless a card fixes it. */
  spaces: Partial<Record<Space, (Face | null)[]>>;
  /** How many of the last Run spaces are blocked by a heavy weapon or a stun. */
  blockedRuns: number;
  stealth: boolean;
}

export interface View extends PublicState {
  map: GameMap;
  superstar: number;
  fameValues: Record<FameKind, number>;
  secondCapture: Setup["secondCapture"];
  clock: Setup["clock"];
  hints: boolean;
  /** The seats that `phase` waits for. */
  waiting: Seat[];
  /** Counting the present one. A second capture cuts it to the end of the round. */
  turnsLeft: number;
  characters: Record<Seat, CharacterView>;
  traps: Trap<Sign | null>[];
}

/** Optional fields may be left out of a posted action when only one legal action fits. */
export type Action =
  | { type: "character"; id: CharacterId }
  | { type: "keep"; cards: CardId[] }
  | { type: "respawn"; at: Hex }
  /** `replacing` are the cards to stow first. Like `via`, it is never listed. */
  | { type: "equip"; card: CardId; replacing?: CardId[] }
  | { type: "unequip"; card: CardId }
  /** `via` are the hexes on the way, in order. */
  | { type: "run"; to: Hex; via?: Hex[] }
  /** `from` is an adjacent hex, for Cody & Buzz. */
  | { type: "loot"; what: "flag" | "crate" | "beacon"; stars?: Stars; stow?: CardId; from?: Hex }
  | { type: "activate" }
  /** A trap has a `sign`; walls have `edges`, the hexes across them; `demolish` has `piece` and `at`, as `use` does. */
  | {
      type: "build";
      what: "trap" | "hideout" | "wall" | "demolish";
      sign?: Sign;
      edges?: Hex[];
      piece?: Piece;
      at?: Hex;
    }
  | { type: "heal"; target: Seat }
  | { type: "shoot"; card: CardId; target: Seat }
  | { type: "close"; target: Seat }
  /** `at` is the hex aimed at; for a wall, the hex across it. */
  | { type: "use"; card: CardId; at?: Hex; piece?: Piece }
  | { type: "give"; card?: CardId; beacon?: true }
  | { type: "pass-flag"; stow?: CardId }
  | { type: "drop-flag" }
  | { type: "disarm"; sign: Sign }
  | { type: "done" }
  | { type: "end-turn" };

export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
export type Attack = ActionOf<"shoot" | "close">;

/** The host stops the match, and most fame wins as it stands. */
export interface Command {
  type: "end";
}
