import { FACES } from "../dice.ts";
import type { FightRole } from "../events.ts";
import { type Fight, type Fighter, throwOf } from "../fight.ts";
import { DICE } from "../numbers.ts";
import { exactOdds, noOdds, type Odds, rollsOf, tally } from "../odds.ts";
import type { Face } from "../types.ts";

export interface Fate {
  /** The chance of a RELOAD. */
  reload: number;
  /** The chance of injuries short of one, and their expected number. */
  hurt: number;
  injuries: number;
}

export type Forecast = Record<FightRole, Fate>;

const MEMORY = 30_000;

/** A die's faces over a sample: each as often as the others, in an order that differs from every other die's. */
function column(die: number, rolls: number): Face[] {
  const rows = Array.from({ length: rolls }, (_, row) => ({
    face: FACES[row % FACES.length] ?? 1,
    order: (Math.sin((row + 1) * 12.9898 + die * 78.233) * 43758.5453) % 1,
  }));
  return rows.sort((a, b) => a.order - b.order).map(({ face }) => face);
}

/** Evenly spread rolls of both sides' dice. A fight with more distinct rolls than its sample is judged on the sample. */
type Sample = Face[][];

function sampleOf(rolls: number): Sample {
  const columns = Array.from({ length: DICE * 2 }, (_, die) => column(die, rolls));
  return Array.from({ length: rolls }, (_, row) => columns.map((faces) => faces[row] ?? 1));
}

/** For an attack that it is about to make, and for one that may come some day. */
export const CAREFUL = sampleOf(144);
export const ROUGH = sampleOf(36);

function sampledOdds(fight: Fight, sample: Sample): Odds {
  const { attacker, target } = fight;
  const odds = noOdds();
  for (const faces of sample) {
    const attack = throwOf(attacker, faces.slice(0, attacker.rolls));
    tally(odds, fight, attack, throwOf(target, faces.slice(faces.length - target.rolls)), 1);
  }
  return odds;
}

function fate(odds: Odds, side: FightRole, { injuries: before }: Fighter): Fate {
  const { injuries: ways, reload } = odds[side];
  const total = ways.reduce((sum, count, injuries) => sum + count * injuries, 0);
  return {
    reload: reload / odds.of,
    hurt: (odds.of - (ways[0] ?? 0) - reload) / odds.of,
    injuries: (total - reload * (ways.length - 1 - before)) / odds.of,
  };
}

function describe({ rolls, line, injuries, swaps, aim, armour }: Fighter): string {
  let key = `${rolls}${injuries}${aim}${armour.smallArmour}${armour.skullArmour}`;
  for (const die of line) key += die;
  for (const { from, to } of swaps) key += `${from}>${to}`;
  return key;
}

const remembered = new Map<string, Forecast>();

export function forecast(fight: Fight, sample: Sample): Forecast {
  const { attacker, target, shot } = fight;
  const weapon = shot ? `${shot.assigned}|${shot.bonus.injuries}|${shot.bonus.small}` : "";
  const key = `${describe(attacker)}|${describe(target)}|${weapon}|${sample.length}`;
  const known = remembered.get(key);
  if (known) return known;
  const rolls = rollsOf(attacker.rolls).length * rollsOf(target.rolls).length;
  const odds = rolls <= sample.length ? exactOdds(fight) : sampledOdds(fight, sample);
  const fresh = { attacker: fate(odds, "attacker", attacker), target: fate(odds, "target", target) };
  if (remembered.size >= MEMORY) remembered.clear();
  remembered.set(key, fresh);
  return fresh;
}
