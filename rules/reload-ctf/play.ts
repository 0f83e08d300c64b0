import type { Moment } from "../game.ts";
import { boardOf, type Grid } from "./board.ts";
import { copyState } from "./copy.ts";
import type { LogEvent } from "./events.ts";
import type { RefusalCode } from "./refusals.ts";
import type { Action, ActionOf, Character, Hex, Mark, Phase, Seat, Setup, State } from "./types.ts";

/** A position, read from one seat. */
export interface SeatContext {
  setup: Setup;
  board: Grid;
  state: State;
  seat: Seat;
  me: Character;
  /** Where the seat stood when the scene began; empty off the board. */
  here: Hex;
}

/**
 * A scene being changed. Its state and its four characters are copies, so their fields may be set;
 * anything deeper is shared with the version before, and must be replaced whole.
 */
export interface Play extends SeatContext {
  moment: Moment;
  events: LogEvent[];
  /** Something was rolled, drawn or shown. */
  revealed: boolean;
}

/** One type of action. */
export interface Rule<Move extends Action> {
  phases: readonly Phase[];
  /** Every legal action of this type, spelled out in full. */
  list(context: SeatContext): Move[];
  /** Why not. An action that leaves out optional details is judged on those it has. */
  refuse(context: SeatContext, action: Move): RefusalCode | null;
  /** Called only with a listed action. */
  perform(play: Play, action: Move): void;
}

interface Draft<Move extends Action> extends Pick<Rule<Move>, "refuse" | "perform"> {
  phases?: Phase[];
  candidates(context: SeatContext): Move[];
}

/** A rule whose legal actions are those of its candidates that it does not refuse. */
export function rule<Type extends Action["type"]>(draft: Draft<ActionOf<Type>>): Rule<ActionOf<Type>> {
  const { phases = ["turn"], candidates, refuse, perform } = draft;
  return {
    phases,
    refuse,
    perform,
    list: (context) => candidates(context).filter((action) => !refuse(context, action)),
  };
}

export function contextOf(setup: Setup, state: State, seat: Seat): SeatContext {
  const me = state.characters[seat];
  return { setup, board: boardOf(setup.map), state, seat, me, here: me.at ?? "" };
}

export function playOf({ setup, board, state: before, seat }: SeatContext, moment: Moment): Play {
  const state = copyState(before);
  const me = state.characters[seat];
  return { setup, board, state, seat, me, here: me.at ?? "", moment, events: [], revealed: false };
}

/**
 * All chance comes through here, so a script can stand in for `random`:
 * - a die is `random(6)`: 0 to 4 are the faces 1 to 5, and 5 is the skull. In a fight the attacker rolls first;
 * - a card is `random(n)`, an index into `deckOf(state, stars)`, which lists what is left in the order of `CARD_IDS`;
 * - the deal goes seat by seat: two characters (indexes into what is left of `CHARACTER_IDS`, unless there are none),
 *   then two cards;
 * - a teleported target's hex is an index into the possible hexes, in the map's order.
 */
export function chance(play: Play, bound: number): number {
  play.revealed = true;
  return play.moment.random(bound);
}

export const marked = ({ state }: SeatContext, wanted: Mark): boolean => state.marks.includes(wanted);

export function mark({ state }: Play, added: Mark): void {
  state.marks = [...state.marks, added];
}

/** Whether the mark was there to spend. */
export function spend(play: Play, spent: Mark): boolean {
  if (!marked(play, spent)) return false;
  play.state.marks = play.state.marks.filter((other) => other !== spent);
  return true;
}
