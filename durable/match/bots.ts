import { type BotSeats, botStep, firstBot, type Intent, LONGEST_BOT_RUN } from "../../rules/bots.ts";
import type { BotLevel } from "../../rules/game.ts";
import { cached } from "../cached.ts";
import { random } from "../random.ts";
import type { OpenMatch } from "./open.ts";
import type { Situation } from "./situation.ts";

/** The level that plays for a person whose clock ran out or whose seat is lent. */
export const STAND_IN: BotLevel = "normal";

/** Enough for three bots' turns, so that they share a row with the person's move before them. */
const MOVES_AT_ONCE = 48;

const intents = new WeakMap<Situation, Intent | null>();

export function nextBot({ game, setup, situation }: OpenMatch): Intent | null {
  const { status, state, chairs, botRun = 0 } = situation;
  if (status !== "playing" || botRun >= LONGEST_BOT_RUN) return null;
  const overdue = game.overdue?.(state) ?? [];
  const bots: BotSeats = [];
  for (const seat in chairs) {
    const level = chairs[seat]?.bot ?? (overdue.includes(seat) ? STAND_IN : null);
    if (level) bots.push([seat, level]);
  }
  return bots.length === 0 ? null : cached(intents, situation, () => firstBot(game, setup, state, bots));
}

/** Makes one bot's move if any is due, and says whether it did. */
function moveBot(match: OpenMatch): boolean {
  match.settle();
  const intent = nextBot(match);
  const now = Date.now();
  if (!intent || intent.due > now) return false;
  const { game, setup, situation } = match;
  const change = match.after(botStep(game, setup, situation.state, intent, { now, random }), now, [intent.sight.seat]);
  match.record({ ...change, situation: { ...change.situation, botRun: (situation.botRun ?? 0) + 1 } });
  return true;
}

/** Makes the bots' moves that are due, and says whether it stopped with more to make. */
export function moveBots(match: OpenMatch): boolean {
  return match.together(() => {
    for (let moves = 0; moves < MOVES_AT_ONCE; moves++) if (!moveBot(match)) return false;
    return true;
  });
}

/** Does a request's work and lets the bots reply, in one write. A bot's fault is left for the alarm to try again. */
export function withReplies<Value>(match: OpenMatch, work: () => Value): Value {
  return match.together(() => {
    const value = work();
    try {
      moveBots(match);
    } catch (error) {
      console.error(error);
    }
    return value;
  });
}
