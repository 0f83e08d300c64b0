import { judge, perform, RULES } from "./actions.ts";
import { fightOf } from "./attack.ts";
import { assign, formLine, recover } from "./dice.ts";
import { imagine } from "./imagine.ts";
import { kitOf } from "./kit.ts";
import { rivalTrapAt } from "./movement.ts";
import { exactOdds, type Odds } from "./odds.ts";
import { contextOf, type Play, playOf, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { standDown } from "./turn.ts";
import type { Action, ActionOf, Attack, Face, Hex, Seat, Space, View } from "./types.ts";

export type { Odds };

/** The code that the service would refuse this action with, or null if it is legal. */
export function whyNot(view: View, seat: Seat, action: Action): RefusalCode | null {
  const verdict = judge(imagine(view, seat), action);
  return typeof verdict === "string" ? verdict : null;
}

/** Exact odds of an attack, with every card and ability counted. */
export const odds = (view: View, seat: Seat, attack: Attack): Odds => exactOdds(fightOf(imagine(view, seat), attack));

export interface Preview {
  /** The dice it takes from the pool. A null face is yet to be rolled. */
  dice: { space: Space; face: Face | null }[];
  /**
   * The defence if the turn ended right after, before any injury; for Close, the dice that go into that fight. A die
   * yet to be rolled is counted in the pool.
   */
  line: number[];
  pool: number;
}

const rehearse = (context: SeatContext): Play => playOf(context, { now: 0, random: () => 0 });
const sceneAfter = ({ setup, state, seat }: Play): SeatContext => contextOf(setup, state, seat);

/** Does as much of a legal action as is certain. */
function doCertainPart(play: Play, action: Action): void {
  const { me, seat } = play;
  if (action.type === "shoot") assign(play, action.card);
  else if (action.type === "close") assign(play, "close");
  else if (action.type === "heal" && !kitOf(me).sureHeal) {
    me.assigned = [...me.assigned, { space: "heal", face: "skull" }];
    me.pool--;
    if (action.target === seat) recover(me, 1);
  } else if (action.type !== "end-turn" && action.type !== "disarm") perform(play, action);
}

/** What an action, or a route of several, costs and leaves; null if it is not legal. */
export function preview(view: View, seat: Seat, actions: Action | Action[]): Preview | null {
  let play = rehearse(imagine(view, seat));
  const already = play.me.assigned.length;
  for (const posted of [actions].flat()) {
    play = rehearse(play);
    const action = judge(play, posted);
    if (typeof action === "string") return null;
    doCertainPart(play, action);
  }
  const { me } = play;
  const rolled = !kitOf(me).sureHeal;
  const dice = me.assigned.slice(already).map((die) => (die.space === "heal" && rolled ? { ...die, face: null } : die));
  if ([actions].flat().at(-1)?.type === "close") formLine(me);
  else {
    standDown(play.board, play.state, seat, me);
    recover(me, kitOf(me).recovery);
  }
  return { dice, line: me.line, pool: me.pool };
}

/** For each hex that can be reached this turn, the runs that take fewest dice. A route ends at a rival trap. */
export function routes(view: View, seat: Seat): Map<Hex, ActionOf<"run">[]> {
  const start = imagine(view, seat);
  const found = new Map<Hex, ActionOf<"run">[]>();
  if (view.phase !== "turn" || view.active !== seat) return found;
  const spent = new Map([[start.here, 0]]);
  const queue = [{ context: start, runs: [] as ActionOf<"run">[] }];
  for (const { context, runs } of queue) {
    for (const run of RULES.run.list(context)) {
      const play = rehearse(context);
      perform(play, run);
      const dice = play.me.used.run ?? 0;
      if (dice >= (spent.get(run.to) ?? Number.POSITIVE_INFINITY)) continue;
      spent.set(run.to, dice);
      found.set(run.to, [...runs, run]);
      if (!rivalTrapAt(view, seat, run.to)) queue.push({ context: sceneAfter(play), runs: [...runs, run] });
    }
  }
  return found;
}
