import type { Random } from "../../game.ts";
import { seeded } from "../../seeded.ts";
import { carryOut } from "../actions.ts";
import { beforeTurn, chanceOf, MODEL, sceneOf } from "../bot/chance.ts";
import { best } from "../bot/worth.ts";
import { pointsOf } from "../fame.ts";
import { SIGNS } from "../numbers.ts";
import type { Play, SeatContext } from "../play.ts";
import { SEATS_OF, seatOfTurn, teamOf } from "../seats.ts";
import type { Action, Team, View } from "../types.ts";
import { view as viewOf } from "../view.ts";
import { planOf } from "./plan.ts";

// Every worth here is one team's chance of winning, as far as that team can see.

const forTeam = (team: Team, { seat }: SeatContext, chance: number): number =>
  teamOf(seat) === team ? chance : 1 - chance;

/** A position in which a turn has just started, before anything is decided in it. */
export function worthAtStart(team: Team, view: View): number {
  if (view.result) return pointsOf(view, team);
  const context = beforeTurn(view);
  return forTeam(team, context, chanceOf(MODEL, context));
}

/** A position reached in `turn`, if Expert plays what is left of that turn. */
export function worthIn(turn: number, team: Team, view: View): number {
  if (view.result || view.turn > turn) return worthAtStart(team, view);
  const context = sceneOf(view, seatOfTurn(turn));
  return forTeam(team, context, planOf(context).chance);
}

export const seenBy = (team: Team, { setup, state }: SeatContext): View =>
  viewOf(setup, state, { seats: SEATS_OF[team], host: false });

/** Plays a legal action by the real rules. */
export function after(context: SeatContext, action: Action, random: Random): Play {
  const play = carryOut(context, action, { now: 0, random });
  if (typeof play === "string") throw new Error(`The coach's ${action.type} was refused: ${play}.`);
  return play;
}

const ROLLS = 36;

/** What an action with a roll, a draw or a sign is worth on average, and one way for it to fall that is neither good nor bad. */
export function outcomesOf(team: Team, context: SeatContext, action: Action): { mean: number; middling: Play } {
  const random = seeded(context.state.turn);
  const tries =
    action.type === "disarm"
      ? SIGNS.map((sign): Action => ({ type: "disarm", sign }))
      : Array<Action>(ROLLS).fill(action);
  const outcomes = tries.map((tried) => {
    const play = after(context, tried, random);
    return { play, worth: worthIn(context.state.turn, team, seenBy(team, play)) };
  });
  const mean = outcomes.reduce((sum, { worth }) => sum + worth, 0) / outcomes.length;
  return { mean, middling: best(outcomes, ({ worth }) => -Math.abs(worth - mean))?.play as Play };
}
