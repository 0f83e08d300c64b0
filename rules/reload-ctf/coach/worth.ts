import type { Random } from "../../game.ts";
import { seeded } from "../../seeded.ts";
import { carryOut, legalActions } from "../actions.ts";
import { beforeTurn, chanceOf, MODEL, sceneOf } from "../bot/chance.ts";
import { chore } from "../bot/chores.ts";
import { best } from "../bot/worth.ts";
import { waitingFor } from "../clock.ts";
import { pointsOf } from "../fame.ts";
import { SIGNS } from "../numbers.ts";
import { contextOf, type Play, type SeatContext } from "../play.ts";
import { SEATS_OF, seatOfTurn, teamOf } from "../seats.ts";
import type { Action, Team, View } from "../types.ts";
import { view as viewOf } from "../view.ts";
import { type Plan, planOf } from "./plan.ts";

// Every worth here is one team's chance of winning, as far as that team can see.

/** How many times to try what is left to chance, and with which dice. */
interface Sample {
  rolls: number;
  dice: Random;
}

const ROLLS = 36;
/** For each of the many outcomes of one roll, whose errors cancel. */
const ROLLS_AFTER = 3;

const fullSample = (turn: number): Sample => ({ rolls: ROLLS, dice: seeded(turn) });

/** A position in which a turn has just started, before anything is decided in it. */
export function worthAtStart(team: Team, view: View): number {
  if (view.result) return pointsOf(view, team);
  const context = beforeTurn(view);
  const chance = chanceOf(MODEL, context);
  return teamOf(context.seat) === team ? chance : 1 - chance;
}

/** Ends a turn by the real rules. A step is left out if the dice have made it impossible, as when its target is gone. */
function playedOut(start: SeatContext, { actions }: Plan, random: Random): SeatContext {
  const left = [...actions];
  let { setup, state } = start;
  for (let [seat] = waitingFor(state); seat && state.turn === start.state.turn; [seat] = waitingFor(state)) {
    const context = contextOf(setup, state, seat);
    const legal = legalActions(context);
    const action = chore(context, legal, random) ?? left.shift() ?? (legal.at(-1) as Action);
    const play = carryOut(context, action, { now: 0, random });
    if (typeof play !== "string") state = play.state;
  }
  return contextOf(setup, state, start.seat);
}

/** What a plan leaves on average. The search's own figure will not do: it adds up attacks that cannot all succeed. */
export function worthAfter(team: Team, start: SeatContext, plan: Plan, sample = fullSample(start.state.turn)): number {
  let tries = 1;
  const random: Random = (bound) => {
    tries = sample.rolls;
    return sample.dice(bound);
  };
  let sum = 0;
  for (let tried = 0; tried < tries; tried++) sum += worthAtStart(team, seenBy(team, playedOut(start, plan, random)));
  return sum / tries;
}

/** A position reached in `turn`, if Expert plays what is left of that turn. */
export function worthIn(turn: number, team: Team, view: View, sample?: Sample): number {
  if (view.result || view.turn > turn) return worthAtStart(team, view);
  const context = sceneOf(view, seatOfTurn(turn));
  return worthAfter(team, context, planOf(context), sample);
}

export const seenBy = (team: Team, { setup, state }: SeatContext): View =>
  viewOf(setup, state, { seats: SEATS_OF[team], host: false });

/** Plays a legal action by the real rules. */
export function after(context: SeatContext, action: Action, random: Random): Play {
  const play = carryOut(context, action, { now: 0, random });
  if (typeof play === "string") throw new Error(`The coach's ${action.type} was refused: ${play}.`);
  return play;
}

/** What an action with a roll, a draw or a sign is worth on average, and one way for it to fall that is neither good nor bad. */
export function outcomesOf(team: Team, context: SeatContext, action: Action): { mean: number; middling: Play } {
  const random = seeded(context.state.turn);
  const tries =
    action.type === "disarm"
      ? SIGNS.map((sign): Action => ({ type: "disarm", sign }))
      : Array<Action>(ROLLS).fill(action);
  const outcomes = tries.map((tried) => {
    const play = after(context, tried, random);
    return { play, worth: worthIn(context.state.turn, team, seenBy(team, play), { rolls: ROLLS_AFTER, dice: random }) };
  });
  const mean = outcomes.reduce((sum, { worth }) => sum + worth, 0) / outcomes.length;
  return { mean, middling: best(outcomes, ({ worth }) => -Math.abs(worth - mean))?.play as Play };
}
