import { type Grid, type Place, passage, placeAt } from "../board.ts";
import type { Hex, Team, Wall } from "../types.ts";

/** What a wall in the way adds to a route: the Build die that demolishes it, and the bother. */
const BREACH = 1.5;
const FAR = 99;

export interface Leg {
  to: Place;
  /** A wall must come down first. */
  walled: boolean;
}

export interface Reach {
  place: Place;
  dice: number;
  /** The hex of the first Run; null for staying put. */
  first: Hex | null;
}

/** One team's routes among the walls that stand. */
export interface Paths {
  steps(from: Place): Leg[];
  /** Run dice from one hex to another, breaching walls where that is shorter. */
  dice(from: Hex, to: Hex): number;
  /** The same from the best place to respawn. */
  fromSpawn(to: Hex): number;
  /** Every place within so many Run dice, nearest first. */
  within(from: Hex, dice: number): Reach[];
}

function chart(board: Grid, walls: Wall[], team: Team): Paths {
  const steps = [...board.places.values()].map((from) =>
    from.exits.map((at): Leg => {
      const to = placeAt(board, at);
      return { to, walled: !passage(walls, team, from, to) };
    }),
  );
  const spread = (from: Place, breach: number): Reach[] => {
    const best: Reach[] = [];
    const queue: Reach[] = [{ place: from, dice: 0, first: null }];
    best[from.index] = { place: from, dice: 0, first: null };
    for (const { place, dice, first } of queue) {
      for (const { to, walled } of steps[place.index] ?? []) {
        const further = { place: to, dice: dice + to.cost + (walled ? breach : 0), first: first ?? to.at };
        if (further.dice >= (best[to.index]?.dice ?? FAR)) continue;
        best[to.index] = further;
        queue.push(further);
      }
    }
    return best;
  };
  const breaching = new Map<Hex, Reach[]>();
  const open = new Map<Hex, Reach[]>();
  const dice = (from: Hex, to: Hex): number => {
    let reaches = breaching.get(from);
    if (!reaches) {
      reaches = spread(placeAt(board, from), BREACH);
      breaching.set(from, reaches);
    }
    return reaches[placeAt(board, to).index]?.dice ?? FAR;
  };
  const hq = placeAt(board, board.hq[team]);
  return {
    steps: (from) => steps[from.index] ?? [],
    dice,
    fromSpawn: (to) => hq.neighbours.reduce((least, at) => Math.min(least, dice(at, to)), dice(hq.at, to)),
    within(from, most) {
      let reaches = open.get(from);
      if (!reaches) {
        reaches = Object.values(spread(placeAt(board, from), FAR)).sort((a, b) => a.dice - b.dice);
        open.set(from, reaches);
      }
      return reaches.filter((reach) => reach.dice <= most);
    },
  };
}

const charts = new WeakMap<Wall[], { board: Grid } & Partial<Record<Team, Paths>>>();

export function pathsOf(board: Grid, walls: Wall[], team: Team): Paths {
  let known = charts.get(walls);
  if (known?.board !== board) {
    known = { board };
    charts.set(walls, known);
  }
  known[team] ??= chart(board, walls, team);
  return known[team];
}
