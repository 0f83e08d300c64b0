import type { Character, CharacterView, Offer, PublicState, State, Trap } from "./types.ts";

// Fields are spelled out so that every copy has one shape, which a spread of stored JSON would not: it is far faster.

export const copyCharacter = (
  from: Character | CharacterView,
  backpack: Character["backpack"],
  offer: Offer | null,
): Character => ({
  id: from.id,
  at: from.at,
  injuries: from.injuries,
  pool: from.pool,
  line: from.line,
  assigned: from.assigned,
  used: from.used,
  equipped: from.equipped,
  backpack,
  beacons: from.beacons,
  adjusting: from.adjusting,
  stunned: from.stunned,
  fought: from.fought,
  reloaded: from.reloaded,
  candidates: from.candidates,
  offer,
});

export const twinOf = (character: Character): Character =>
  copyCharacter(character, character.backpack, character.offer);

/** The allow-list of what lies open to everyone, around the characters and traps that the caller gives. */
export const tableWith = <Characters, Traps extends Trap<unknown>[]>(
  table: PublicState,
  characters: Characters,
  traps: Traps,
): PublicState & { characters: Characters; traps: Traps } => ({
  turn: table.turn,
  active: table.active,
  phase: table.phase,
  marks: table.marks,
  hqSupply: table.hqSupply,
  flags: table.flags,
  crates: table.crates,
  beacons: table.beacons,
  walls: table.walls,
  hideouts: table.hideouts,
  fame: table.fame,
  decks: table.decks,
  discards: table.discards,
  deadline: table.deadline,
  timeLeft: table.timeLeft,
  overdue: table.overdue,
  result: table.result,
  characters,
  traps,
});

export function copyState(state: State): State {
  const { red1, blue1, red2, blue2 } = state.characters;
  const characters = { red1: twinOf(red1), blue1: twinOf(blue1), red2: twinOf(red2), blue2: twinOf(blue2) };
  const copy: State = tableWith(state, characters, state.traps);
  if (state.shownAt !== undefined) copy.shownAt = state.shownAt;
  return copy;
}
