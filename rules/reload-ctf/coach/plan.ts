import { legalActions, perform } from "../actions.ts";
import { MODEL } from "../bot/chance.ts";
import { chore } from "../bot/chores.ts";
import { type Critic, draft } from "../bot/critic.ts";
import { expertCritic } from "../bot/expert.ts";
import { bestLine, mending } from "../bot/search.ts";
import type { SeatContext } from "../play.ts";
import type { Action } from "../types.ts";

/** How Expert would play the rest of a turn, if every roll turned out middling. */
export interface Plan {
  critic: Critic;
  /** Without the end of the turn. */
  actions: Action[];
}

/** For the active seat, with no sign to pick and no teammate to wait for. */
export function planOf(start: SeatContext): Plan {
  const first: Action[] = [];
  let context = start;
  const critic = expertCritic(MODEL, start);
  for (;;) {
    const actions = legalActions(context);
    const due = chore(context, actions, () => 0) ?? mending(context, actions);
    if (!due) break;
    const play = draft(context);
    perform(play, due);
    first.push(due);
    context = play;
  }
  return { critic, actions: [...first, ...bestLine(critic, context).actions] };
}
