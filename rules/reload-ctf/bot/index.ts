import type { Bot, BotLevel, Random } from "../../game.ts";
import { imagine } from "../imagine.ts";
import type { SeatContext } from "../play.ts";
import { isSeat } from "../seats.ts";
import type { Action, View } from "../types.ts";
import { chore } from "./chores.ts";
import { byInstinct, SOUND, type Style } from "./instinct.ts";
import { bySearch } from "./search.ts";

/** Chooses among the actions of a turn; undefined ends it. */
export type Player = (context: SeatContext, actions: Action[], random: Random) => Action | undefined;

const CARELESS: Style = { flags: "capture", defends: false, heals: false };
const IMPULSES: Action["type"][] = ["run", "loot", "shoot", "close", "heal", "activate"];

/** Forgets its own flag and its injuries, and one time in five does the first thing that catches its eye. */
const beginner: Player = (context, actions, random) => {
  const impulses = random(5) === 0 ? actions.filter(({ type }) => IMPULSES.includes(type)) : [];
  return impulses.length > 0 ? impulses[random(impulses.length)] : byInstinct(context, actions, CARELESS);
};

export const PLAYERS: Record<BotLevel, Player> = {
  easy: beginner,
  normal: (context, actions) => byInstinct(context, actions, SOUND),
  hard: bySearch,
  expert: bySearch,
};

export function decide(player: Player, view: View, seat: string, actions: Action[], random: Random): Action {
  const last = actions.at(-1) ?? { type: "end-turn" };
  if (actions.length < 2 || !isSeat(seat)) return last;
  const context = imagine(view, seat);
  return chore(context, actions, random) ?? player(context, actions, random) ?? last;
}

export const bot: Bot<View, Action> = {
  due: ({ actions }) => (actions.length > 0 ? 0 : null),
  choose: ({ view, seat, actions, level }, { random }) => decide(PLAYERS[level], view, seat, actions, random),
};
