import { bot } from "./bot/index.ts";
import type { Action, Seat, View } from "./types.ts";

/** What the Hard bot would do in this seat; null when it has nothing to do. The same view gives the same hint. */
export function hint(view: View, seat: Seat, actions: Action[]): Action | null {
  if (actions.length === 0) return null;
  return bot.choose({ view, seat, actions, level: "hard" }, { now: 0, random: (bound) => view.turn % bound });
}
