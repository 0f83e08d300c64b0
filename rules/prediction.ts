import { type Game, isRefusal, type Ranking, type Typed, type Viewer } from "./game.ts";

/** What the server will say of an action, worked out from a view. */
export interface Prediction<View = unknown, Action = Typed, LogEvent = Typed> {
  view: View;
  events: LogEvent[];
  actions: Record<string, Action[]>;
  awaited: string[];
  score: Record<string, number>;
  ranking: Ranking;
  undoable: boolean;
}

export interface Attempt<Action = Typed> {
  viewer: Viewer;
  seat: string;
  action: Action;
  now: number;
}

/** Null if the action would be refused, or if its outcome depends on a roll, a draw or a secret. */
export type Predict<View = unknown, Action = Typed, LogEvent = Typed> = (
  view: View,
  attempt: Attempt<Action>,
) => Prediction<View, Action, LogEvent> | null;

/** What it takes of a game to play one action. */
export type Engine<Setup, State, Action extends Typed, LogEvent extends Typed, View> = Pick<
  Game<Setup, State, Action, LogEvent, View>,
  "apply" | "view" | "tell" | "actions" | "awaits" | "score" | "ranking" | "result"
>;

const CHANCE = new Error("The outcome depends on chance.");

function noChance(): never {
  throw CHANCE;
}

/** Plays an action on a state that was imagined from a view. The caller answers for the secrets that it made up. */
export function playImagined<Setup, State, Action extends Typed, LogEvent extends Typed, View>(
  game: Engine<Setup, State, Action, LogEvent, View>,
  { setup, state: before }: { setup: Setup; state: State },
  { viewer, seat, action, now }: Attempt<Action>,
): Prediction<View, Action, LogEvent> | null {
  try {
    const step = game.apply(setup, before, seat, action, { now, random: noChance });
    if (isRefusal(step)) return null;
    const { state } = step;
    const seats = game.result(state) ? [] : viewer.seats;
    const listed = seats.map((one) => [one, game.actions(setup, state, one)] as const);
    return {
      view: game.view(setup, state, viewer),
      events: step.events.flatMap((event) => game.tell(event, viewer) ?? []),
      actions: Object.fromEntries(listed.filter(([, actions]) => actions.length > 0)),
      awaited: seats.filter((one) => game.awaits(setup, state, one)),
      score: game.score(setup, state),
      ranking: game.ranking(setup, state),
      undoable: step.undoable ?? false,
    };
  } catch (problem) {
    if (problem === CHANCE) return null;
    throw problem;
  }
}
