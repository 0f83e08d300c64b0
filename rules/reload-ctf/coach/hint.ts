import { MODEL, sceneOf } from "../bot/chance.ts";
import { expertChore } from "../bot/expert.ts";
import { joined } from "../choice.ts";
import { rivalTrapAt } from "../movement.ts";
import { teamOf } from "../seats.ts";
import type { Action, Hex, Seat, View } from "../types.ts";
import { planOf } from "./plan.ts";
import { explain, type Purpose, type Step } from "./purpose.ts";
import { worthAfter } from "./worth.ts";

/** A choice outside a turn's actions has one step, and its own kind of reason. */
export type Reason = Purpose | { kind: "character" | "keep" | "sign" | "adjust" };

export interface Hint {
  /** A route is one step, and a plan for a turn ends with the end of it. */
  steps: Step[];
  reason: Reason;
  /** The chance of winning after a plan for a turn. */
  chance: number | null;
  /** The rival traps that it walks into, which the chance allows for. */
  traps: number;
}

function withRoutes(steps: Step[], isTrapped: (at: Hex | null) => boolean): Step[] {
  const groups: Step[][] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    // A route ends at a rival trap.
    if (step.action.type === "run" && last?.[0]?.action.type === "run" && !isTrapped(step.from)) last.push(step);
    else groups.push([step]);
  }
  return groups.map((group) => ({
    from: group[0]?.from ?? null,
    action: joined(group.map(({ action }) => action)) as Action,
    main: group.some(({ main }) => main),
  }));
}

/** What Expert would do in this seat; null when it has nothing to do. The same view gives the same hint. */
export function hint(view: View, seat: Seat, actions: Action[]): Hint | null {
  const context = sceneOf(view, seat);
  const { phase } = view;
  if (actions.length === 0 || phase === "over") return null;
  if (phase === "turn" || phase === "respawn") {
    const plan = planOf(context);
    const { steps, purpose } = explain(context, plan);
    const ending: Step = { action: { type: "end-turn" }, from: null };
    const entered = plan.actions.map((one) => (one.type === "run" ? one.to : one.type === "respawn" ? one.at : null));
    const isTrapped = (at: Hex | null): boolean => Boolean(at && rivalTrapAt(view, seat, at));
    const traps = [...new Set(entered)].filter(isTrapped).length;
    const chance = worthAfter(teamOf(seat), context, plan);
    return { steps: [...withRoutes(steps, isTrapped), ending], reason: purpose, chance, traps };
  }
  const action = expertChore(MODEL, context, actions, (bound) => view.turn % bound);
  if (!action) return null;
  const kind = action.type === "character" ? "character" : phase === "set-up" ? "keep" : phase;
  return { steps: [{ action, from: context.me.at }], reason: { kind }, chance: null, traps: 0 };
}
