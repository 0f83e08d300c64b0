import { parse } from "valibot";
import { isRefusal, type Random } from "../../rules/game.ts";
import { decide, PLAYERS, type Player } from "../../rules/reload-ctf/bot/index.ts";
import { byInstinct, SOUND } from "../../rules/reload-ctf/bot/instinct.ts";
import { waitingFor } from "../../rules/reload-ctf/clock.ts";
import { reloadCtf } from "../../rules/reload-ctf/index.ts";
import { teamOf } from "../../rules/reload-ctf/seats.ts";
import type { Team } from "../../rules/reload-ctf/teams.ts";
import type { Action, Seat, Setup, State, View } from "../../rules/reload-ctf/types.ts";
import { seeded } from "../seeded.ts";

export type Contestant = (view: View, seat: Seat, actions: Action[], random: Random) => Action;

const playing =
  (player: Player): Contestant =>
  (...sight) =>
    decide(player, ...sight);

export const anyOf = (actions: Action[], random: Random): Action =>
  actions[random(actions.length)] ?? { type: "end-turn" };

export const CONTESTANTS = {
  random: (_view, _seat, actions, random) => anyOf(actions, random),
  easy: playing(PLAYERS.easy),
  normal: playing(PLAYERS.normal),
  hard: playing(PLAYERS.hard),
  /** Normal, but playing as if there were no flags. */
  brawler: playing((context, actions) => byInstinct(context, actions, { ...SOUND, flags: "ignore" })),
  /** Normal, but it carries the flag home and keeps it. */
  sitter: playing((context, actions) => byInstinct(context, actions, { ...SOUND, flags: "hold" })),
} satisfies Record<string, Contestant>;

export const setupOf = (options: object): Setup => parse(reloadCtf.options, options);

/** Plays one seeded match to its end. Each side is given its own view and nothing else. */
export function playMatch(setup: Setup, sides: Record<Team, Contestant>, seed: number): State {
  const moment = { now: 0, random: seeded(seed) };
  let { state } = reloadCtf.start(setup, moment);
  for (let [seat] = waitingFor(state); seat; [seat] = waitingFor(state)) {
    const view = reloadCtf.view(setup, state, { seats: [seat], host: false });
    const action = sides[teamOf(seat)](view, seat, reloadCtf.actions(setup, state, seat), moment.random);
    const step = reloadCtf.apply(setup, state, seat, action, moment);
    if (isRefusal(step)) throw new Error(`Seed ${seed}: ${seat}'s ${JSON.stringify(action)} got ${step.refused}.`);
    state = step.state;
  }
  return state;
}

/** 1 for a win, a half for a shared one. */
export const pointsOf = ({ result }: State, team: Team): number =>
  result?.winners.includes(team) ? 1 / result.winners.length : 0;
