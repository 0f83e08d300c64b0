import type { Step } from "../game.ts";
import type { Engine } from "../prediction.ts";
import { awaits, legalActions, perform } from "./actions.ts";
import { amended } from "./amendments.ts";
import { objection } from "./conditions.ts";
import { ranking, review } from "./ending.ts";
import { type LogEvent, tell } from "./events.ts";
import { draft, type Match } from "./match.ts";
import { score } from "./territory.ts";
import type { Action, Setup, State } from "./types.ts";
import { type View, view } from "./view.ts";

export function conclude(match: Match): Step<State, LogEvent> {
  review(match);
  return { state: match.state, events: match.events };
}

/** The part of the game that plays an action, light enough for a page. */
export const engine = {
  actions: (setup, state, seat) => legalActions(amended(setup, state), state, seat),
  apply(setup, state, seat, action, moment) {
    const refused = objection(amended(setup, state), state, seat, action, moment.trusted);
    if (refused) return { refused };
    const match = draft(setup, state, moment);
    perform(match, seat, action);
    return conclude(match);
  },
  awaits,
  view,
  tell,
  score,
  ranking,
  result: (state) => state.result,
} satisfies Engine<Setup, State, Action, LogEvent, View>;
