import { type BotLevel, type Game, isRefusal, type Random, type Sight, type Step, type Typed } from "./game.ts";

/** After this many moves in a row with none by a person, bots wait, and a match is left to its clock. */
export const LONGEST_BOT_RUN = 2000;

/** The seats that bots play, each with its level. */
export type BotSeats = (readonly [seat: string, level: BotLevel])[];

export interface Intent {
  due: number;
  sight: Sight<unknown, Typed>;
}

/** The bot that wants to act soonest. */
export function firstBot(game: Game, setup: unknown, state: unknown, bots: BotSeats): Intent | null {
  let first: Intent | null = null;
  for (const [seat, level] of bots) {
    const actions = game.actions(setup, state, seat);
    if (actions.length === 0) continue;
    const sight = { seat, level, actions, view: game.view(setup, state, { seats: [seat], host: false }) };
    const due = game.bot.due(sight);
    if (due !== null && (first === null || due < first.due)) first = { due, sight };
  }
  return first;
}

export function botStep(
  game: Game,
  setup: unknown,
  state: unknown,
  { sight }: Intent,
  { now, random }: { now: number; random: Random },
): Step<unknown, Typed> {
  const moment = { now, random, byBot: true, trusted: game.can.botsReport };
  const step = game.apply(setup, state, sight.seat, game.bot.choose(sight, moment), moment);
  if (isRefusal(step)) throw new Error(`A bot's move was refused: ${step.refused}`);
  return step;
}

export interface PlayedOut {
  state: unknown;
  versions: number;
  /** How often the match had to wait for a bot or a clock. */
  waits: number;
}

/** A whole match between bots, on a clock that jumps to whatever is due next. */
export function playOut(game: Game, setup: unknown, bots: BotSeats, start: number, random: Random): PlayedOut {
  let now = start;
  const played = { state: game.start(setup, { now, random }).state, versions: 1, waits: 0 };
  for (; !game.result(played.state); played.versions++) {
    const intent = played.versions <= LONGEST_BOT_RUN ? firstBot(game, setup, played.state, bots) : null;
    const deadline = game.deadline(setup, played.state) ?? Infinity;
    const next = Math.min(intent?.due ?? Infinity, deadline);
    if (next === Infinity) throw new Error("A match of bots has nobody to move and no clock running");
    if (next > now) played.waits++;
    now = Math.max(now, next);
    played.state =
      intent && deadline > now
        ? botStep(game, setup, played.state, intent, { now, random }).state
        : game.expire(setup, played.state, { now: deadline, random }).state;
  }
  return played;
}
