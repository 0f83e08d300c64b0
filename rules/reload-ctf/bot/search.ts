import type { Random } from "../../game.ts";
import { judge, RULES } from "../actions.ts";
import type { SeatContext } from "../play.ts";
import { teamOf } from "../seats.ts";
import type { Action, Hex } from "../types.ts";
import { attempt } from "./attempt.ts";
import { type Critic, draft } from "./critic.ts";
import { deeds, errands, kindOf } from "./moves.ts";
import { runsLeft } from "./prospects.ts";

/** A way to play the turn so far. */
export interface Line {
  critic: Critic;
  context: SeatContext;
  actions: Action[];
  /** What its rolls and draws add on average, beyond what the scene shows. */
  luck: number;
  /** The outlook if the turn ends there. */
  worth: number;
}

const UNWEIGHED = Number.NEGATIVE_INFINITY;

function extend(line: Line, action: Action): Line {
  const context = draft(line.context);
  const luck = line.luck + attempt(line.critic, context, action);
  return { critic: line.critic, context, actions: [...line.actions, action], luck, worth: UNWEIGHED };
}

/** The cheapest way to each hex in reach, counting traps, and apart from it a way that sends its own flag home. */
function journeys(start: Line): Line[] {
  const { state, seat, here } = start.context;
  const key = (at: Hex, context: SeatContext): string => `${at}|${context.state.flags[teamOf(seat)].at}`;
  const merit = ({ context, luck }: Line): number => luck + context.me.pool + runsLeft(context.me);
  const found = new Map<string, Line>();
  const bestMerit = (at: Hex, context: SeatContext): number => {
    const known = found.get(key(at, context));
    return known ? merit(known) : Number.NEGATIVE_INFINITY;
  };
  const spawns = state.phase === "respawn" ? RULES.respawn.list(start.context) : [];
  const queue = [start];
  for (const line of queue) {
    for (const move of line.context.here ? RULES.run.list(line.context) : spawns) {
      const to = move.type === "run" ? move.to : move.at;
      // A Run costs a die and a space at least, so most need not be tried.
      if (to === here || bestMerit(to, line.context) >= merit(line) - (move.type === "run" ? 2 : 0)) continue;
      const next = extend(line, move);
      if (bestMerit(to, next.context) >= merit(next)) continue;
      found.set(key(to, next.context), next);
      queue.push(next);
    }
  }
  return [...found.values()];
}

class Search {
  best: Line;
  private work = 0;
  /** Lines that end in a deed, from which it may be worth running on. */
  private readonly open: Line[] = [];

  constructor(private readonly root: Line) {
    this.best = root;
    if (root.context.here) this.weigh(root);
  }

  private get hasBudget(): boolean {
    return this.work < this.root.critic.budget;
  }

  private weigh(line: Line): void {
    const last = line.actions.at(-1)?.type;
    // An attack weighs the positions after a RELOAD too, and a wall has every route worked out again.
    this.work += last === "shoot" || last === "close" || last === "build" ? 4 : 1;
    line.worth = line.critic.standing(line.context) + line.luck;
    if (line.worth > this.best.worth + 0.01) this.best = line;
  }

  private act(line: Line): void {
    if (line.context.state.phase !== "turn") return;
    for (const deed of deeds(line.context)) {
      const next = extend(line, deed);
      this.weigh(next);
      if (!next.context.state.marks.includes("closed") && !next.context.state.result) this.open.push(next);
    }
  }

  private travel(line: Line): void {
    const stops = journeys(line);
    for (const stop of stops) this.weigh(stop);
    for (const stop of stops.sort((a, b) => b.worth - a.worth)) if (this.hasBudget) this.act(stop);
  }

  plan(): void {
    const promise = ({ worth, context }: Line): number => worth + runsLeft(context.me) * 2.5 + context.me.pool * 0.5;
    for (let line: Line | undefined = this.root; line && this.hasBudget; line = this.open.pop()) {
      this.act(line);
      this.travel(line);
      this.open.sort((a, b) => promise(a) - promise(b));
    }
  }

  /** Tries each errand before the plan and after it. */
  garnish(): void {
    const plan = this.best;
    if (this.root.context.state.phase !== "turn" || plan.context.state.result) return;
    for (const errand of errands(this.root.context)) {
      let line: Line | undefined = extend(this.root, errand);
      for (const action of plan.actions) {
        line = line && typeof judge(line.context, action) !== "string" ? extend(line, action) : undefined;
      }
      if (line) this.weigh(line);
    }
    if (this.best === plan || plan.actions.length === 0) return;
    for (const errand of errands(plan.context)) this.weigh(extend(plan, errand));
  }
}

/** Searches the rest of the turn, most promising line first. */
export function bestLine(critic: Critic, context: SeatContext): Line {
  const search = new Search({ critic, context, actions: [], luck: 0, worth: UNWEIGHED });
  search.plan();
  search.garnish();
  return search.best;
}

const cardFor = (kind: string, actions: Action[]): Action | undefined =>
  actions.find((one) => one.type === "use" && kindOf(one) === kind);

/** Healing oneself gives back the die that it takes, so it comes before any plan. */
export const mending = ({ seat }: SeatContext, actions: Action[]): Action | undefined =>
  cardFor("heal", actions) ?? actions.find((one) => one.type === "heal" && one.target === seat);

/** The first action of the best line. */
export function bySearch(critic: Critic, context: SeatContext, actions: Action[], random: Random): Action | undefined {
  const first = mending(context, actions) ?? bestLine(critic, context).actions[0];
  if (first?.type !== "build" || !first.sign) return first;
  // A sign that could be foreseen would never catch anyone.
  const traps = actions.filter((action) => action.type === "build" && action.sign);
  return cardFor("charge", actions) ?? traps[random(traps.length)];
}
