import { joinLine } from "./dice.ts";
import type { Swap, Weapon } from "./effects.ts";
import type { FightEvent, FightRole, Harm, Pair } from "./events.ts";
import type { Kit } from "./kit.ts";
import { countOf } from "./lists.ts";
import { RELOAD_AT } from "./numbers.ts";
import type { Face } from "./types.ts";

/** One side of a fight, before it rolls. */
export interface Fighter {
  /** How many dice it rolls. */
  rolls: number;
  line: number[];
  injuries: number;
  /** Changes to the dice it rolls. */
  swaps: readonly Swap[];
  /** Times that its lowest rolled number goes up by one. */
  aim: number;
  /** None against a piercing attack. */
  armour: Pick<Kit, "smallArmour" | "skullArmour">;
}

/** Everything that decides a fight but the dice. */
export interface Fight extends Record<FightRole, Fighter> {
  /** Null in a close fight. `assigned` are the values of the weapon's spaces filled this turn. */
  shot: { bonus: Weapon["bonus"]; assigned: readonly number[] } | null;
}

/** One side's roll after modifiers, and its line with the numbers in it. */
export interface Throw {
  dice: Face[];
  line: number[];
  skulls: number;
}

export type Outcome = Pick<FightEvent, "cancelled" | "removed" | "pairs" | "bonuses" | "harm">;

const BELOW_FIVE = [1, 2, 3, 4];

/** The index of the die that a swap takes, or -1. */
function pick(dice: Face[], from: readonly number[], highest = false): number {
  let picked: number | undefined;
  for (const face of dice) {
    if (face === "skull" || !from.includes(face)) continue;
    if (picked === undefined || face > picked === highest) picked = face;
  }
  return picked === undefined ? -1 : dice.indexOf(picked);
}

/** [H] Modifiers apply by themselves, never lower a die and never raise one past 5. */
export function throwOf({ line, swaps, aim }: Fighter, rolled: readonly Face[]): Throw {
  const dice = rolled.slice();
  for (const { from, to, highest } of swaps) {
    const die = pick(dice, from, highest);
    if (die >= 0) dice[die] = to;
  }
  for (let raised = 0; raised < aim; raised++) {
    const die = pick(dice, BELOW_FIVE);
    if (die >= 0) dice[die] = Number(dice[die]) + 1;
  }
  return { dice, line: joinLine(line, dice), skulls: countOf(dice, "skull") };
}

const unhurt = (line: number[]): Harm => ({
  skulls: 0,
  beaten: 0,
  bonus: 0,
  small: 0,
  armour: 0,
  injuries: 0,
  reload: false,
  line: line.slice(),
});

/** Counts one injury, unless the fourth has already come. */
function wounded(fighter: Fighter, harm: Harm): boolean {
  if (harm.reload) return false;
  harm.injuries++;
  harm.reload = fighter.injuries + harm.injuries >= RELOAD_AT;
  return true;
}

/** Each takes the lowest line die, or else a die from the pool. */
function injureLowest(fighter: Fighter, harm: Harm, injuries: number): void {
  for (let injury = 0; injury < injuries; injury++) if (wounded(fighter, harm)) harm.line.pop();
}

function takeSkulls(fighter: Fighter, harm: Harm, skulls: number): void {
  const stopped = Math.min(skulls, fighter.armour.skullArmour);
  harm.skulls = skulls;
  harm.armour += stopped;
  injureLowest(fighter, harm, skulls - stopped);
}

function takeBeaten(fighter: Fighter, harm: Harm, pairs: Pair[], side: FightRole): void {
  const standing: number[] = [];
  for (const pair of pairs) {
    const die = pair[side];
    const beaten = pair.winner !== null && pair.winner !== side;
    if (die === null) harm.small += Number(beaten);
    else if (beaten && wounded(fighter, harm)) harm.beaten++;
    else standing.push(die);
  }
  harm.line = standing;
}

/** [B] Lowers the lowest line die by 1, and a 1 becomes an injury. [H] With an empty line it does nothing. */
function takeSmall(fighter: Fighter, harm: Harm): void {
  const stopped = Math.min(harm.small, fighter.armour.smallArmour);
  harm.armour += stopped;
  for (let small = stopped; small < harm.small && harm.line.length > 0 && !harm.reload; small++) {
    const lowest = harm.line.pop() ?? 1;
    if (lowest > 1) harm.line.push(lowest - 1);
    else wounded(fighter, harm);
  }
}

/** The shooter is never hurt, so only in a close fight can the target win a pair. */
function pairUp(attackers: number[], targets: number[], close: boolean): Pair[] {
  const pairs: Pair[] = [];
  for (let index = 0; index < attackers.length || index < targets.length; index++) {
    const attacker = attackers[index] ?? null;
    const target = targets[index] ?? null;
    const lead = (attacker ?? 0) - (target ?? 0);
    pairs.push({ attacker, target, winner: lead > 0 ? "attacker" : lead < 0 && close ? "target" : null });
  }
  return pairs;
}

/** Steps 2 to 5 of a ranged fight, or 2 and 3 of a close one. The odds are counted with this same function. */
export function resolve({ attacker, target, shot }: Fight, attack: Throw, defence: Throw): Outcome {
  const cancelled = Math.min(attack.skulls, defence.skulls);
  const harm = { attacker: unhurt(shot ? [] : attack.line), target: unhurt(defence.line) };
  const outcome: Outcome = { cancelled, removed: [], pairs: [], bonuses: [], harm };
  takeSkulls(target, harm.target, attack.skulls - cancelled);
  if (shot) {
    const shots = attack.line.slice();
    outcome.removed = shots.splice(Math.max(0, shots.length - (defence.skulls - cancelled)));
    outcome.pairs = pairUp(shots, harm.target.line, false);
    takeBeaten(target, harm.target, outcome.pairs, "target");
    outcome.bonuses = shots.filter((die) => shot.assigned.includes(die));
    harm.target.bonus = outcome.bonuses.length * (shot.bonus.injuries ?? 0);
    harm.target.small += outcome.bonuses.length * (shot.bonus.small ?? 0);
    injureLowest(target, harm.target, harm.target.bonus);
    takeSmall(target, harm.target);
    return outcome;
  }
  takeSkulls(attacker, harm.attacker, defence.skulls - cancelled);
  // [H] A RELOAD by skulls ends the fight.
  if (harm.attacker.reload || harm.target.reload) return outcome;
  outcome.pairs = pairUp(harm.attacker.line, harm.target.line, true);
  takeBeaten(attacker, harm.attacker, outcome.pairs, "attacker");
  takeBeaten(target, harm.target, outcome.pairs, "target");
  takeSmall(attacker, harm.attacker);
  takeSmall(target, harm.target);
  return outcome;
}
