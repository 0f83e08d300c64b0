import { FACES } from "./dice.ts";
import type { FightRole } from "./events.ts";
import { type Fight, type Fighter, resolve, type Throw, throwOf } from "./fight.ts";
import { RELOAD_AT } from "./numbers.ts";
import type { Face } from "./types.ts";

export interface Odds extends Record<FightRole, { injuries: number[]; reload: number }> {
  /** How many equally likely rolls there are. Each side has the ways to suffer 0 to 4 injuries, and to be RELOADed. */
  of: number;
}

export interface Roll {
  faces: Face[];
  /** The orders in which these faces can fall. */
  ways: number;
}

const rollsByDice: Roll[][] = [[{ faces: [], ways: 1 }]];

/** Every distinct roll of so many dice, each in the order of `FACES`. */
export function rollsOf(dice: number): Roll[] {
  rollsByDice[dice] ??= rollsOf(dice - 1).flatMap(({ faces, ways }) =>
    FACES.slice(FACES.indexOf(faces.at(-1) ?? 1)).map((face) => ({
      faces: [...faces, face],
      ways: (ways * dice) / (faces.filter((other) => other === face).length + 1),
    })),
  );
  return rollsByDice[dice];
}

/** Rolls that modifiers make alike are counted together. */
function throwsOf(fighter: Fighter): { thrown: Throw; ways: number }[] {
  const throws = new Map<string, { thrown: Throw; ways: number }>();
  for (const { faces, ways } of rollsOf(fighter.rolls)) {
    const thrown = throwOf(fighter, faces);
    const key = thrown.line.join("");
    throws.set(key, { thrown, ways: ways + (throws.get(key)?.ways ?? 0) });
  }
  return [...throws.values()];
}

export function noOdds(): Odds {
  const none = (): Odds[FightRole] => ({ injuries: Array(RELOAD_AT + 1).fill(0), reload: 0 });
  return { of: 0, attacker: none(), target: none() };
}

const SIDES: FightRole[] = ["attacker", "target"];

export function tally(odds: Odds, fight: Fight, attack: Throw, defence: Throw, ways: number): void {
  const { harm } = resolve(fight, attack, defence);
  odds.of += ways;
  for (const side of SIDES) {
    const { injuries, reload } = harm[side];
    odds[side].injuries[injuries] = (odds[side].injuries[injuries] ?? 0) + ways;
    if (reload) odds[side].reload += ways;
  }
}

export function exactOdds(fight: Fight): Odds {
  const odds = noOdds();
  const defences = throwsOf(fight.target);
  for (const attack of throwsOf(fight.attacker)) {
    for (const defence of defences) tally(odds, fight, attack.thrown, defence.thrown, attack.ways * defence.ways);
  }
  return odds;
}
