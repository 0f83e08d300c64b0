import type { BotLevel, Sight, Typed } from "../../rules/game.ts";
import { random } from "../random.ts";
import type { OpenMatch } from "./open.ts";
import type { Table } from "./table.ts";

/** The level that plays for a person whose clock ran out or whose seat is lent. */
export const STAND_IN: BotLevel = "normal";

interface Intent {
  due: number;
  sight: Sight<unknown, Typed>;
}

const intents = new WeakMap<Table, Intent | null>();

function findIntent({ game, setup, table }: OpenMatch): Intent | null {
  if (table.status !== "playing") return null;
  const overdue = game.overdue?.(table.state) ?? [];
  let first: Intent | null = null;
  for (const [seat, { bot }] of Object.entries(table.chairs)) {
    const level = bot ?? (overdue.includes(seat) ? STAND_IN : null);
    const actions = level ? game.actions(setup, table.state, seat) : [];
    if (!level || actions.length === 0) continue;
    const sight = { seat, level, actions, view: game.view(setup, table.state, { seats: [seat], host: false }) };
    const due = game.bot.due(sight);
    if (due !== null && (first === null || due < first.due)) first = { due, sight };
  }
  return first;
}

/** The bot that wants to act soonest. */
export function nextBot(match: OpenMatch): Intent | null {
  if (!intents.has(match.table)) intents.set(match.table, findIntent(match));
  return intents.get(match.table) ?? null;
}

/** Makes one bot's move if any is due, and says whether it did. */
export function moveBot(match: OpenMatch): boolean {
  match.settle();
  const intent = nextBot(match);
  const now = Date.now();
  if (!intent || intent.due > now) return false;
  const { game, setup, table } = match;
  const { seat } = intent.sight;
  const moment = { now, random, byBot: game.can.botsReport };
  const action = game.bot.choose(intent.sight, moment);
  match.record(match.after(game.apply(setup, table.state, seat, action, moment), now, [seat]));
  return true;
}
