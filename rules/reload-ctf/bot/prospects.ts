import { closeFight, inStealth, rangedFight } from "../attack.ts";
import { apart, inSight, type Place } from "../board.ts";
import { CARDS } from "../cards.ts";
import { twinOf } from "../copy.ts";
import { freeSpaces } from "../dice.ts";
import { kitOf } from "../kit.ts";
import type { Scene } from "../play.ts";
import { teamOf } from "../seats.ts";
import type { AssignedDie, Character, Seat } from "../types.ts";
import { type Forecast, forecast } from "./forecast.ts";

/** A character as it would be after so many more Run dice. */
export function afterRuns(character: Character, dice: number): Character {
  if (dice === 0) return character;
  const filled = character.used.run ?? 0;
  const faces = kitOf(character).spaces.run?.slice(filled, filled + dice) ?? [];
  const runs = faces.map((face): AssignedDie => ({ space: "run", face: face ?? 1 }));
  const runner = twinOf(character);
  runner.pool -= dice;
  runner.assigned = character.assigned.concat(runs);
  return runner;
}

export const runsLeft = (character: Character): number =>
  Math.max(0, Math.min(character.pool, freeSpaces(character, "run")));

export const closeProspect = (attacker: Character, target: Character): Forecast =>
  forecast(closeFight(attacker, target));

/** The shot that `seat`, being `shooter`, would have from a place; undefined if it has none. */
export function shotProspect(
  scene: Scene,
  seat: Seat,
  shooter: Character,
  from: Place,
  target: Seat,
): Forecast | undefined {
  const { board, state } = scene;
  const kit = kitOf(shooter);
  const victim = state.characters[target];
  if (victim.at === null) return undefined;
  for (const card of kit.weapons) {
    const gap = apart(board, from.at, victim.at);
    const range = (CARDS[card].weapon?.range ?? 0) + kit.range + Number(from.terrain === "mountain");
    if (gap > range || freeSpaces(shooter, card) === 0) continue;
    const hidden = gap > 0 && inStealth(board, state, target) && !kit.seesStealth;
    if (hidden || !inSight(board, state.walls, teamOf(seat), from.at, victim.at)) continue;
    return forecast(rangedFight(shooter, card, victim, false));
  }
  return undefined;
}
