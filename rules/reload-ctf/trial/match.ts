import { parse } from "valibot";
import { isRefusal, type Random, type Step } from "../../game.ts";
import { seeded } from "../../seeded.ts";
import { PLAYERS, type Player, playerBy } from "../bot/index.ts";
import { byInstinct, SOUND } from "../bot/instinct.ts";
import { waitingFor } from "../clock.ts";
import type { LogEvent } from "../events.ts";
import { pointsOf } from "../fame.ts";
import { reloadCtf } from "../index.ts";
import { teamOf } from "../seats.ts";
import type { Team } from "../teams.ts";
import type { Action, Seat, Setup, State } from "../types.ts";

export const anyOf = (actions: Action[], random: Random): Action =>
  actions[random(actions.length)] ?? { type: "end-turn" };

export const CONTESTANTS = {
  random: (_view, _seat, actions, random) => anyOf(actions, random),
  ...PLAYERS,
  /** Normal, but playing as if there were no flags. */
  brawler: playerBy((context, actions) => byInstinct(context, actions, { ...SOUND, flags: "ignore" })),
  /** Normal, but it carries the flag home and keeps it. */
  sitter: playerBy((context, actions) => byInstinct(context, actions, { ...SOUND, flags: "hold" })),
} satisfies Record<string, Player>;

export const setupOf = (options: object): Setup => parse(reloadCtf.options, options);

export type Watcher = (step: Step<State, LogEvent>, before: State, seat: Seat) => void;

/** Plays one seeded match to its end. Each side is given its own view and nothing else. */
export function playMatch(setup: Setup, sides: Record<Team, Player>, seed: number, watch?: Watcher): State {
  const moment = { now: 0, random: seeded(seed) };
  let { state } = reloadCtf.start(setup, moment);
  for (let [seat] = waitingFor(state); seat; [seat] = waitingFor(state)) {
    const view = reloadCtf.view(setup, state, { seats: [seat], host: false });
    const action = sides[teamOf(seat)](view, seat, reloadCtf.actions(setup, state, seat), moment.random);
    const step = reloadCtf.apply(setup, state, seat, action, moment);
    if (isRefusal(step)) throw new Error(`Seed ${seed}: ${seat}'s ${JSON.stringify(action)} got ${step.refused}.`);
    watch?.(step, state, seat);
    state = step.state;
  }
  return state;
}

/** One match of a series between two contestants, in which each seed is played from both sides. Gives the first's points. */
export function bout(setup: Setup, first: Player, second: Player, seed: number, match: number): number {
  const starts = match % 2 === 0;
  const sides = starts ? { red: first, blue: second } : { red: second, blue: first };
  return pointsOf(playMatch(setup, sides, seed + Math.floor(match / 2)), starts ? "red" : "blue");
}
