import { blockedRuns, kitOf } from "./kit.ts";
import { without } from "./lists.ts";
import { RELOAD_AT } from "./numbers.ts";
import { chance, marked, type Play, type SeatContext, spend } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import type { Character, Face, Space } from "./types.ts";

/** In the order that `random(6)` picks them. */
export const FACES: readonly Face[] = [1, 2, 3, 4, 5, "skull"];

export function roll(play: Play, dice: number): Face[] {
  const faces: Face[] = [];
  for (let die = 0; die < dice; die++) faces.push(FACES[chance(play, FACES.length)] ?? "skull");
  return faces;
}

/** The line, highest first, once the numbers among `faces` have joined it. */
export function joinLine(line: readonly number[], faces: readonly Face[]): number[] {
  const joined = line.slice();
  for (const face of faces) {
    if (face === "skull") continue;
    let index = joined.length;
    for (; index > 0 && (joined[index - 1] ?? 0) < face; index--) joined[index] = joined[index - 1] ?? 0;
    joined[index] = face;
  }
  return joined;
}

export function freeSpaces(character: Character, space: Space): number {
  const spaces = kitOf(character).spaces[space]?.length ?? 0;
  return spaces - (character.used[space] ?? 0) - (space === "run" ? blockedRuns(character) : 0);
}

export const BOOSTED: readonly Space[] = ["run", "loot", "activate", "build"];

const boosted = (context: SeatContext, space: Space): boolean => marked(context, "boost") && BOOSTED.includes(space);

/** [B] No free space or no die, no action. */
export function cannotAssign(context: SeatContext, space: Space, dice = 1): RefusalCode | null {
  if (marked(context, "closed")) return "after-close";
  if (context.me.pool < dice - Number(boosted(context, space))) return "no-dice";
  return freeSpaces(context.me, space) < dice ? "no-space" : null;
}

/** Fills the row's next space, and gives the face that it shows. */
export function assign(play: Play, space: Space): Face {
  const { me } = play;
  const filled = me.used[space] ?? 0;
  const face = kitOf(me).spaces[space]?.[filled] ?? roll(play, 1)[0] ?? "skull";
  me.used = { ...me.used, [space]: filled + 1 };
  // [H] An Energy Drink stands in for a die, so it too ends the adjustment.
  me.adjusting = null;
  if (BOOSTED.includes(space) && spend(play, "boost")) return face;
  me.pool--;
  me.assigned = [...me.assigned, { space, face }];
  return face;
}

/** [B] Assigned numbers join the line, and assigned skulls the pool. */
export function formLine(character: Character): void {
  const faces = character.assigned.map(({ face }) => face);
  character.line = joinLine(character.line, faces);
  character.pool += faces.filter((face) => face === "skull").length;
  character.assigned = [];
}

const rank = (face: Face): number => (face === "skull" ? 6 : face);

/** [B] The lowest line die, else a pool die, else the lowest assigned die. Gives the injuries that counted. */
export function injure(character: Character, injuries: number): number {
  const counted = Math.min(injuries, RELOAD_AT - character.injuries);
  for (let injury = 0; injury < counted; injury++) {
    if (character.line.length > 0) character.line = character.line.slice(0, -1);
    else if (character.pool > 0) character.pool--;
    else {
      const lowest = character.assigned.reduce((low, die) => (rank(die.face) <= rank(low.face) ? die : low));
      character.assigned = without(character.assigned, lowest);
    }
  }
  character.injuries += counted;
  return counted;
}

/** [B] Healed dice join the pool. Gives how many did. */
export function recover(character: Character, injuries: number): number {
  const healed = Math.min(injuries, character.injuries);
  character.injuries -= healed;
  character.pool += healed;
  return healed;
}
