import { seeded } from "../../seeded.ts";
import { legalActions } from "../actions.ts";
import { sceneOf } from "../bot/chance.ts";
import { PLAYERS } from "../bot/index.ts";
import { waitingFor } from "../clock.ts";
import type { LogEvent } from "../events.ts";
import { contextOf, type SeatContext } from "../play.ts";
import { seatOfTurn } from "../seats.ts";
import type { Action, Seat, Team, View } from "../types.ts";
import { planOf } from "./plan.ts";
import { explain, type Purpose } from "./purpose.ts";
import { asSeenBy } from "./suppose.ts";
import { after, outcomesOf, seenBy, worthAtStart, worthIn } from "./worth.ts";

/** A position, and what led to it from the one before. */
export interface Moment {
  view: View;
  events: LogEvent[];
}

/** Chances and changes to them are the reviewed team's, from 0 to 1. */
export interface TurnReport {
  turn: number;
  seat: Seat;
  /** The indexes of the moments at which it started and ended. */
  start: number;
  end: number;
  /** As it ended. */
  chance: number;
  /** What its rolls, draws and signs gave beyond what could be expected of them. */
  luck: number;
  /** What its choices gave up against Expert's, whatever was rolled. 0 for a seat that is not judged. */
  cost: number;
}

export interface Lesson extends TurnReport {
  /** The index of the moment at which the better line branches off. */
  branch: number;
  purpose: Purpose;
  /** The rest of the turn from there, with middling rolls. */
  better: Moment[];
}

export interface Review {
  /** Before the first turn. */
  opening: number;
  turns: TurnReport[];
  /** The costliest turns, worst first. */
  lessons: Lesson[];
}

const LESSONS = 3;
/** Less than this is within the model's own error. */
const WORTH_TELLING = 0.01;

/** The action behind a version's events, if it left something to chance and the team saw how that fell. */
function gambleIn(events: LogEvent[], { here }: SeatContext): Action | undefined {
  const [first, second] = events;
  const drew = second?.type === "draw" && second.cards !== null;
  switch (first?.type) {
    case "fight":
      return first.card
        ? { type: "shoot", card: first.card, target: first.target }
        : { type: "close", target: first.target };
    case "crate":
      return drew
        ? { type: "loot", what: "crate", stars: first.stars, from: first.at === here ? undefined : first.at }
        : undefined;
    case "village":
      return drew ? { type: "activate" } : undefined;
    case "heal":
      return first.face ? { type: "heal", target: first.target } : undefined;
    case "use":
      return second?.type === "blast" ? { type: "use", card: first.card, at: first.at } : undefined;
    case "trap-sprung":
      return { type: "disarm", sign: first.picked };
    default:
      return undefined;
  }
}

/** Expert's play from a view to the end of its turn. A gamble comes with what is expected of it, and falls middling. */
function* expertLine(team: Team, view: View): Generator<Moment & { expected?: number }> {
  const random = seeded(view.turn);
  let { setup, state } = sceneOf(view, seatOfTurn(view.turn));
  for (let [seat] = waitingFor(state); seat && state.turn === view.turn; [seat] = waitingFor(state)) {
    const context = contextOf(setup, state, seat);
    const action = PLAYERS.expert(seenBy(team, context), seat, legalActions(context), random);
    let play = after(context, action, random);
    let expected: number | undefined;
    if (gambleIn(play.events, context)) {
      const outcomes = outcomesOf(team, context, action);
      expected = outcomes.mean;
      play = outcomes.middling;
    }
    state = play.state;
    // What a rival had in its backpack is only a guess.
    const events = play.events.map((event) => (event.type === "reload" ? { ...event, discarded: [] } : event));
    yield { view: seenBy(team, play), events, expected };
  }
}

/** What Expert would have expected from a view, by the time of its first gamble or the end of the turn. */
function bestFrom(team: Team, view: View): number {
  let last = view;
  for (const step of expertLine(team, view)) {
    if (step.expected !== undefined) return step.expected;
    last = step.view;
  }
  return worthAtStart(team, last);
}

/** Gambles cut a turn into stretches. Luck is how each gamble fell, and judgement is how each stretch was played. */
function reportOn(
  moments: Moment[],
  start: number,
  team: Team,
  judged: readonly Seat[],
): TurnReport & { branch: number } {
  const viewAt = (index: number): View => (moments[index] as Moment).view;
  const { turn } = viewAt(start);
  const seat = seatOfTurn(turn);
  const report = { turn, seat, start, end: start, chance: 0, luck: 0, cost: 0, branch: start };
  let [stretch, worst] = [start, 0];
  const judge = (got: number): void => {
    const cost = judged.includes(seat) ? Math.max(0, bestFrom(team, viewAt(stretch)) - got) : 0;
    report.cost += cost;
    if (cost > worst) [worst, report.branch] = [cost, stretch];
  };
  for (const { view, events } of moments.slice(start + 1)) {
    const context = sceneOf(viewAt(report.end++), seat);
    const gamble = gambleIn(events, context);
    if (gamble) {
      // A rival's card shows itself only as it is used.
      if (gamble.type === "use" && !context.me.backpack.includes(gamble.card))
        context.me.backpack = [gamble.card, ...context.me.backpack.slice(1)];
      const expected = outcomesOf(team, context, gamble).mean;
      report.luck += worthIn(turn, team, view) - expected;
      judge(expected);
      stretch = report.end;
    }
    if (!view.result && view.turn === turn) continue;
    // A resignation or a ruling is no move.
    if (!gamble && events[0]?.type !== "result") judge(worthAtStart(team, view));
    break;
  }
  return { ...report, chance: worthAtStart(team, viewAt(report.end)) };
}

/**
 * Goes over a finished match from what one team could see at each moment. `judged` are the seats whose turns are
 * compared with Expert's, which needs their backpacks in the views. `tick` is told the share that is done.
 */
export function review(played: Moment[], team: Team, judged: readonly Seat[], tick: (share: number) => void): Review {
  const moments = played.map(({ view, events }) => ({ view: asSeenBy(team, view), events }));
  const starts = moments.flatMap(({ view }, index) =>
    view.turn > (moments[index - 1]?.view.turn ?? 0) && !view.result ? index : [],
  );
  const turns = starts.map((start, done) => {
    tick(done / starts.length);
    return reportOn(moments, start, team, judged);
  });
  const costliest = turns.filter(({ cost }) => cost >= WORTH_TELLING).sort((a, b) => b.cost - a.cost);
  const lessons = costliest.slice(0, LESSONS).map((report): Lesson => {
    const { view } = moments[report.branch] as Moment;
    const context = sceneOf(view, report.seat);
    return { ...report, purpose: explain(context, planOf(context)).purpose, better: [...expertLine(team, view)] };
  });
  const first = moments[starts[0] ?? -1];
  return { opening: first ? worthAtStart(team, first.view) : 0.5, turns, lessons };
}
