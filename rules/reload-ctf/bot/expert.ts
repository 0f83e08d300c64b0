import type { Random } from "../../game.ts";
import { contextOf, type SeatContext } from "../play.ts";
import { seatOfTurn, teamOf } from "../seats.ts";
import type { Action, CharacterId } from "../types.ts";
import { chanceOf, oracleFor } from "./chance.ts";
import { chore } from "./chores.ts";
import { BUDGET, type Critic, draft } from "./critic.ts";
import type { Network } from "./network.ts";
import { bySearch } from "./search.ts";
import { best } from "./worth.ts";

export const expertCritic = (network: Network, context: SeatContext): Critic => oracleFor(network, context, BUDGET);

/** In set-up, the seat's chance of winning as this character. */
function chanceAs(network: Network, context: SeatContext, id: CharacterId): number {
  const { setup, state, seat, me } = draft(context);
  me.id = id;
  const last = seatOfTurn(0);
  const chance = chanceOf(network, contextOf(setup, state, last));
  return teamOf(seat) === teamOf(last) ? chance : 1 - chance;
}

/** A chore, done as any bot does it, except that the model picks the character. */
export function expertChore(
  network: Network,
  context: SeatContext,
  actions: Action[],
  random: Random,
): Action | undefined {
  const characters = actions.filter((action) => action.type === "character");
  return best(characters, ({ id }) => chanceAs(network, context, id)) ?? chore(context, actions, random);
}

/** Hard's search, weighed by the model. */
export const byModel = (
  network: Network,
  context: SeatContext,
  actions: Action[],
  random: Random,
): Action | undefined =>
  expertChore(network, context, actions, random) ?? bySearch(expertCritic(network, context), context, actions, random);
