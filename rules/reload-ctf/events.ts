import type { Team } from "./teams.ts";
import type { CardId, CharacterId, Face, FameKind, Hex, Phase, Piece, Seat, Sign, Stars } from "./types.ts";

export type FightRole = "attacker" | "target";

/** Two dice compared, from the top. A null is a missing partner, and a null winner is a tie or a shot that was stopped. */
export interface Pair {
  attacker: number | null;
  target: number | null;
  winner: FightRole | null;
}

/** What one side suffered. The first four are counted before armour. */
export interface Harm {
  /** Injuries from skulls left over. */
  skulls: number;
  /** Line dice that lost their pair. */
  beaten: number;
  /** Injuries from the weapon's bonus. */
  bonus: number;
  small: number;
  /** Skull injuries and small injuries that armour cancelled. */
  armour: number;
  /** Dice that went to the injury zone, all told. */
  injuries: number;
  reload: boolean;
  /** The line that was left. */
  line: number[];
}

export interface FightEvent {
  type: "fight";
  kind: "ranged" | "close";
  attacker: Seat;
  target: Seat;
  /** The weapon of a ranged fight. */
  card?: CardId;
  /** As they fell. */
  rolls: Record<FightRole, Face[]>;
  /** The same dice in the same order, after modifiers. */
  dice: Record<FightRole, Face[]>;
  /** Skulls cancelled on each side. */
  cancelled: number;
  /** Shooting dice removed by the target's skulls. */
  removed: number[];
  pairs: Pair[];
  /** The shooting dice that triggered the weapon's bonus. */
  bonuses: number[];
  harm: Record<FightRole, Harm>;
}

/** A null in place of cards, a character or a sign is a secret of the other team. `flag` is the team that owns the flag. */
export type LogEvent =
  | { type: "character"; seat: Seat; id: CharacterId | null }
  /** Set-up is over, and every chosen character is shown. */
  | { type: "lineup"; characters: Record<Seat, CharacterId | null> }
  | { type: "draw"; seat: Seat; stars: Stars; count: number; cards: CardId[] | null }
  | { type: "keep"; seat: Seat; count: number; cards: CardId[] | null; discarded: CardId[] }
  | { type: "turn"; turn: number; seat: Seat }
  | { type: "respawn"; seat: Seat; at: Hex }
  | { type: "equip" | "unequip"; seat: Seat; card: CardId }
  | { type: "run"; seat: Seat; from: Hex; to: Hex; portal?: true }
  | { type: "teleport"; seat: Seat; from: Hex; to: Hex; card: CardId }
  | { type: "crate"; seat: Seat; at: Hex; stars: Stars }
  | { type: "beacon"; seat: Seat; at: Hex }
  | { type: "village"; seat: Seat; at: Hex }
  | { type: "tower"; seat: Seat; at: Hex; beacons: number }
  /** `flag-fell` is a RELOAD's doing, `flag-dropped` the carrier's own. */
  | { type: "flag-taken" | "flag-dropped" | "flag-fell"; seat: Seat; flag: Team; at: Hex }
  | { type: "flag-passed"; flag: Team; from: Seat; to: Seat }
  | { type: "flag-returned"; seat: Seat; flag: Team; from: Hex }
  /** `count` is the team's captures so far; `crates` are the villages that got a 3-star crate. */
  | { type: "capture"; seat: Seat; flag: Team; count: number; token: Team | "general"; crates: Hex[] }
  | { type: "trap-set"; seat: Seat; at: Hex; sign: Sign | null }
  /** `seat` walked in and picked `picked`; the outcome is theirs. */
  | {
      type: "trap-sprung";
      seat: Seat;
      owner: Seat;
      at: Hex;
      sign: Sign;
      picked: Sign;
      outcome: "won" | "tied" | "lost";
      injuries: number;
    }
  | { type: "hideout"; seat: Seat; at: Hex; from: Hex | null }
  | { type: "walls"; seat: Seat; at: Hex; edges: Hex[] }
  /** For a wall, `at` is the hex across it from `seat`. */
  | { type: "demolish"; seat: Seat; piece: Piece; at: Hex; owner: Seat | null }
  /** `face` is the Heal die, and is missing when a card or an ability healed. */
  | { type: "heal"; seat: Seat; target: Seat; healed: number; face?: Face }
  | FightEvent
  /** The line dice `before` were rerolled as `rolls`. */
  | { type: "blast"; seat: Seat; target: Seat; card: CardId; before: number[]; rolls: Face[]; injuries: number }
  | { type: "stun"; seat: Seat }
  | { type: "reload"; seat: Seat; by: Seat; at: Hex; discarded: CardId[]; beacons: number }
  | { type: "use"; seat: Seat; card: CardId; at?: Hex }
  | { type: "give"; seat: Seat; to: Seat; what: "card" | "beacon"; card: CardId | null }
  | { type: "done"; seat: Seat }
  /** The defence that the turn left; `cover` names what moved a line die to the pool. */
  | { type: "end-turn"; seat: Seat; line: number[]; pool: number; cover?: ("hq" | "hideout" | "ability")[] }
  | { type: "hq-event"; team: Team; scored: boolean }
  | { type: "fame"; team: Team; kind: FameKind; value: number }
  | { type: "timeout"; seats: Seat[]; phase: Phase }
  | { type: "result"; winners: Team[]; reason: string };
