import type { Bot } from "../../game.ts";
import { apart } from "../board.ts";
import { carries, prizeOf } from "../flag.ts";
import { imagine } from "../imagine.ts";
import type { Scene } from "../play.ts";
import { isSeat, teamOf } from "../seats.ts";
import type { Action, View } from "../types.ts";

function appeal({ board, state, seat, here }: Scene, action: Action): number {
  const thief = state.flags[teamOf(seat)].carrier;
  const prize = state.flags[prizeOf(seat)].at ?? (thief && state.characters[thief].at);
  const goal = carries(state, seat) || !prize ? board.hq[teamOf(seat)] : prize;
  if (action.type === "run") return apart(board, here, goal) - apart(board, action.to, goal) - 0.5;
  if (["loot", "activate", "equip", "shoot"].includes(action.type)) return 2;
  if (["close", "heal"].includes(action.type)) return 0.2;
  return action.type === "end-turn" || action.type === "done" ? 0 : -1;
}

export const bot: Bot<View, Action> = {
  due: ({ actions }) => (actions.length > 0 ? 0 : null),
  choose({ view, seat, actions }) {
    const scene = imagine(view, isSeat(seat) ? seat : "red1");
    return actions.reduce((best, action) => (appeal(scene, action) > appeal(scene, best) ? action : best));
  },
};
