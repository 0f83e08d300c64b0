import { cannotHit, closeFight, rangedFight } from "../attack.ts";
import type { Place } from "../board.ts";
import { twinOf } from "../copy.ts";
import { freeSpaces } from "../dice.ts";
import { kitOf } from "../kit.ts";
import type { SeatContext } from "../play.ts";
import type { AssignedDie, Character, Seat } from "../types.ts";
import { type Forecast, forecast, ROUGH } from "./forecast.ts";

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
  forecast(closeFight(attacker, target), ROUGH);

/** The shot that `seat`, being `shooter`, would have from a place; undefined if it has none. */
export function shotProspect(
  context: SeatContext,
  seat: Seat,
  shooter: Character,
  from: Place,
  target: Seat,
): Forecast | undefined {
  const victim = context.state.characters[target];
  for (const card of victim.at === null ? [] : kitOf(shooter).weapons) {
    if (freeSpaces(shooter, card) === 0 || cannotHit(context, seat, from.at, card, target)) continue;
    return forecast(rangedFight(shooter, card, victim, false), ROUGH);
  }
  return undefined;
}
