import { capturedTwice, leaders } from "../fame.ts";
import { type Play, playOf, type SeatContext } from "../play.ts";
import { teamOf } from "../seats.ts";
import { standDown } from "../turn.ts";
import type { Stars } from "../types.ts";
import { future, GEAR, outlook, urgency } from "./outlook.ts";
import { CRATE_WORTH, VILLAGE_WORTH } from "./worth.ts";

/** How a search weighs what it finds. Every number is on the scale of `outlook`. */
export interface Critic {
  /** Positions weighed for one decision. A bot is bounded by work, as a Worker's clock stands still while it computes. */
  budget: number;
  /** How the position looks if the turn ends here. */
  standing(context: SeatContext): number;
  /** Allows for cards that have yet to be drawn, in the scene or by what it gives. */
  draw(play: Play, source: Stars | "village"): number;
  /** What the action just played is worth beyond the position that it leaves. */
  triumph(play: Play): number;
}

export const BUDGET = 54;

/** Every die that a search has to roll shows a 3. */
const AVERAGE = { now: 0, random: (bound: number): number => Math.min(2, bound - 1) };

export const draft = (context: SeatContext): Play => playOf(context, AVERAGE);

/** Goes by the estimates in outlook.ts. */
export const BY_ESTIMATES: Critic = {
  budget: BUDGET,

  standing(context) {
    const play = draft(context);
    standDown(play.board, play.state, play.seat, play.me);
    return outlook(play);
  },

  draw(play, source) {
    const cards = GEAR * future(play) * urgency(play);
    return source === "village"
      ? VILLAGE_WORTH * cards * (play.me.backpack.length > 3 ? 0.5 : 1)
      : CRATE_WORTH[source] * cards;
  },

  // Making a capture must beat being about to, unless it ends the match with the rival ahead.
  triumph(play) {
    const { setup, state, seat, events } = play;
    if (!events.some(({ type }) => type === "capture")) return 0;
    const premature = capturedTwice(state) && !leaders(state).includes(teamOf(seat));
    return premature ? 0 : setup.fame.capture * 0.8 * urgency(play);
  },
};
