import type { BotLevel, Sight, Typed } from "../../rules/game.ts";
import { random } from "../random.ts";
import type { OpenMatch } from "./open.ts";
import type { Situation } from "./situation.ts";

/** The level that plays for a person whose clock ran out or whose seat is lent. */
export const STAND_IN: BotLevel = "normal";

interface Intent {
  due: number;
  sight: Sight<unknown, Typed>;
}

const intents = new WeakMap<Situation, Intent | null>();

function findIntent({ game, setup, situation }: OpenMatch): Intent | null {
  if (situation.status !== "playing") return null;
  const overdue = game.overdue?.(situation.state) ?? [];
  let first: Intent | null = null;
  for (const [seat, { bot }] of Object.entries(situation.chairs)) {
    const level = bot ?? (overdue.includes(seat) ? STAND_IN : null);
    const actions = level ? game.actions(setup, situation.state, seat) : [];
    if (!level || actions.length === 0) continue;
    const sight = { seat, level, actions, view: game.view(setup, situation.state, { seats: [seat], host: false }) };
    const due = game.bot.due(sight);
    if (due !== null && (first === null || due < first.due)) first = { due, sight };
  }
  return first;
}

/** The bot that wants to act soonest. */
export function nextBot(match: OpenMatch): Intent | null {
  if (!intents.has(match.situation)) intents.set(match.situation, findIntent(match));
  return intents.get(match.situation) ?? null;
}

/** Makes one bot's move if any is due, and says whether it did. */
export function moveBot(match: OpenMatch): boolean {
  match.settle();
  const intent = nextBot(match);
  const now = Date.now();
  if (!intent || intent.due > now) return false;
  const { game, setup, situation } = match;
  const { seat } = intent.sight;
  const moment = { now, random, byBot: true, trusted: game.can.botsReport };
  const action = game.bot.choose(intent.sight, moment);
  match.record(match.after(game.apply(setup, situation.state, seat, action, moment), now, [seat]));
  return true;
}
