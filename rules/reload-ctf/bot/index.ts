import type { Bot, BotLevel, Random } from "../../game.ts";
import { imagine } from "../imagine.ts";
import type { SeatContext } from "../play.ts";
import { isSeat } from "../seats.ts";
import type { Action, Seat, View } from "../types.ts";
import { MODEL, sceneOf } from "./chance.ts";
import { chore } from "./chores.ts";
import { BY_ESTIMATES } from "./critic.ts";
import { byModel } from "./expert.ts";
import { byInstinct, SOUND, type Style } from "./instinct.ts";
import type { Network } from "./network.ts";
import { bySearch } from "./search.ts";

/** Chooses one of a seat's actions, knowing only its view. */
export type Player = (view: View, seat: Seat, actions: Action[], random: Random) => Action;

/** Undefined takes the last action, which ends the turn. */
type Thought = (context: SeatContext, actions: Action[], random: Random) => Action | undefined;

const player =
  (see: (view: View, seat: Seat) => SeatContext, think: Thought): Player =>
  (view, seat, actions, random) =>
    (actions.length > 1 ? think(see(view, seat), actions, random) : undefined) ??
    actions.at(-1) ?? { type: "end-turn" };

/** Does its chores, and thinks only about the actions of a turn. */
export const playerBy = (think: Thought): Player => player(imagine, (...sight) => chore(...sight) ?? think(...sight));

export const expertBy = (network: Network): Player => player(sceneOf, (...sight) => byModel(network, ...sight));

const CARELESS: Style = { flags: "capture", defends: false, heals: false };
const IMPULSES: Action["type"][] = ["run", "loot", "shoot", "close", "heal", "activate"];

/** Forgets its own flag and its injuries, and one time in five does the first thing that catches its eye. */
const beginner: Thought = (context, actions, random) => {
  const impulses = random(5) === 0 ? actions.filter(({ type }) => IMPULSES.includes(type)) : [];
  return impulses.length > 0 ? impulses[random(impulses.length)] : byInstinct(context, actions, CARELESS);
};

export const PLAYERS: Record<BotLevel, Player> = {
  easy: playerBy(beginner),
  normal: playerBy((context, actions) => byInstinct(context, actions, SOUND)),
  hard: playerBy((...sight) => bySearch(BY_ESTIMATES, ...sight)),
  expert: expertBy(MODEL),
};

export const bot: Bot<View, Action> = {
  due: ({ actions }) => (actions.length > 0 ? 0 : null),
  choose: ({ view, seat, actions, level }, { random }) =>
    isSeat(seat) ? PLAYERS[level](view, seat, actions, random) : { type: "end-turn" },
};
