import { pointsOf } from "../fame.ts";
import { imagine } from "../imagine.ts";
import { contextOf, type Play, type SeatContext } from "../play.ts";
import { seatOfTurn, teamOf } from "../seats.ts";
import { closeTurn, refresh } from "../turn.ts";
import type { CardId, Seat, Stars, View } from "../types.ts";
import { type Critic, draft } from "./critic.ts";
import { featuresOf, LEAD } from "./features.ts";
import { logOddsOf, type Network, sigmoid } from "./network.ts";
import weights from "./weights.json" with { type: "json" };

/** Written by `npm run train`. */
export const MODEL: Network = weights;

/** Cards of middling worth, which stand for those that are hidden or have yet to be drawn. */
const UNSEEN: CardId = "sickle";
const TYPICAL: Record<Stars | "village", CardId[]> = {
  1: ["sickle"],
  2: ["precision-rifle"],
  3: ["plasma-gun"],
  village: ["riot-vest", "sickle"],
};

/** A view as the model reads it. */
export const sceneOf = (view: View, seat: Seat): SeatContext => imagine(view, seat, UNSEEN);

/** From a view in which a turn has just started, the position as the turn before left it. */
export function beforeTurn(view: View): SeatContext {
  const { setup, state, me } = sceneOf(view, seatOfTurn(view.turn));
  me.reloaded = me.offer !== null;
  state.turn--;
  return contextOf(setup, state, seatOfTurn(state.turn));
}

function ended(context: SeatContext): Play {
  const play = draft(context);
  if (!play.state.result) closeTurn(play);
  refresh(play.state.characters[seatOfTurn(play.state.turn + 1)]);
  return play;
}

/** Between two turns, the chance of winning for the team that has just played. */
export const chanceOf = (network: Network, context: SeatContext): number =>
  context.state.result
    ? pointsOf(context.state, teamOf(context.seat))
    : sigmoid(logOddsOf(network, featuresOf(context)));

/** In a match that is all but decided, fame still has this much of a chance to move. */
const LEAST_SLOPE = 1e-5;

/** A critic whose standing is the chance of winning, stretched so that a point of fame counts as it does in `outlook`. */
export function oracleFor(network: Network, root: SeatContext, budget: number): Critic {
  const inputs = featuresOf(ended(root));
  const withLead = (points: number): number =>
    sigmoid(logOddsOf(network, inputs.with(LEAD.index, (inputs[LEAD.index] ?? 0) + points * LEAD.step)));
  const slope = Math.max(LEAST_SLOPE, (withLead(4) - withLead(-4)) / 8);
  return {
    budget,
    standing: (context) => chanceOf(network, ended(context)) / slope,
    draw({ me }, source) {
      me.backpack = [...me.backpack, ...TYPICAL[source]];
      return 0;
    },
    triumph: () => 0,
  };
}
