import { FACES } from "../dice.ts";
import { type Fight, type Fighter, throwOf } from "../fight.ts";
import { exactOdds, noOdds, type Odds, rollsOf, tally } from "../odds.ts";
import type { Face, Side } from "../types.ts";

export interface Fate {
  /** The chance of a RELOAD. */
  reload: number;
  /** The chance of injuries short of one, and their expected number. */
  hurt: number;
  injuries: number;
}

export type Forecast = Record<Side, Fate>;

/** A fight with more distinct rolls than this is judged on this many, spread evenly. */
const ROLLS = 144;
const MEMORY = 50_000;

/** A die's faces over the sample: each as often as the others, in an order that differs from every other die's. */
function column(die: number): Face[] {
  const scramble = (row: number): number => (Math.sin((row + 1) * 12.9898 + die * 78.233) * 43758.5453) % 1;
  const rows = Array.from({ length: ROLLS }, (_, row) => ({ face: FACES[row % 6] ?? 1, order: scramble(row) }));
  return rows.sort((a, b) => a.order - b.order).map(({ face }) => face);
}

const COLUMNS = Array.from({ length: 10 }, (_, die) => column(die));
const SAMPLE = Array.from({ length: ROLLS }, (_, row) => COLUMNS.map((faces) => faces[row] ?? 1));

function sampledOdds(fight: Fight): Odds {
  const { attacker, target } = fight;
  const odds = noOdds();
  for (const faces of SAMPLE) {
    const attack = throwOf(attacker, faces.slice(0, attacker.rolls));
    tally(odds, fight, attack, throwOf(target, faces.slice(faces.length - target.rolls)), 1);
  }
  return odds;
}

function fate(odds: Odds, side: Side, { injuries: before }: Fighter): Fate {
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

export function forecast(fight: Fight): Forecast {
  const { attacker, target, shot } = fight;
  const weapon = shot ? `${shot.assigned}|${shot.bonus.injuries}|${shot.bonus.small}` : "";
  const key = `${describe(attacker)}|${describe(target)}|${weapon}`;
  const known = remembered.get(key);
  if (known) return known;
  const rolls = rollsOf(attacker.rolls).length * rollsOf(target.rolls).length;
  const odds = rolls <= ROLLS ? exactOdds(fight) : sampledOdds(fight);
  const fresh = { attacker: fate(odds, "attacker", attacker), target: fate(odds, "target", target) };
  if (remembered.size >= MEMORY) remembered.clear();
  remembered.set(key, fresh);
  return fresh;
}
