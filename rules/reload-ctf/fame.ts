import type { Ruling } from "../game.ts";
import { CAPTURES_TO_END, LAST_TURN, TURNS_PER_ROUND } from "./numbers.ts";
import type { Play } from "./play.ts";
import { TEAMS } from "./teams.ts";
import type { FameKind, PublicState, Team } from "./types.ts";

export function score({ setup, state, events }: Play, team: Team, kind: FameKind): void {
  const value = setup.fame[kind];
  const { total, tokens } = state.fame[team];
  state.fame = { ...state.fame, [team]: { total: total + value, tokens: [...tokens, { kind, value }] } };
  events.push({ type: "fame", team, kind, value });
}

export function tokensOf({ fame }: PublicState, team: Team, wanted: FameKind): number {
  let count = 0;
  for (const { kind } of fame[team].tokens) if (kind === wanted) count++;
  return count;
}

export const capturedTwice = (table: PublicState): boolean =>
  TEAMS.some((team) => tokensOf(table, team, "capture") >= CAPTURES_TO_END);

export const lastTurn = (table: PublicState): number =>
  capturedTwice(table) ? Math.ceil(table.turn / TURNS_PER_ROUND) * TURNS_PER_ROUND : LAST_TURN;

/** [P] Most fame, then most Capture tokens, then most HQ Event tokens; otherwise the win is shared. */
export function leaders(table: PublicState): Team[] {
  const lead =
    table.fame.red.total - table.fame.blue.total ||
    tokensOf(table, "red", "capture") - tokensOf(table, "blue", "capture") ||
    tokensOf(table, "red", "hq") - tokensOf(table, "blue", "hq");
  if (lead === 0) return [...TEAMS];
  return [lead > 0 ? "red" : "blue"];
}

/** 1 for a win, a half for a shared one. */
export const pointsOf = ({ result }: PublicState, team: Team): number =>
  result?.winners.includes(team) ? 1 / result.winners.length : 0;

export type Ending = "resigned" | "host" | "superstar" | "captures" | "supply";

export function finish({ state, events }: Play, winners: Team[], reason: Ending | Ruling["reason"]): void {
  state.result = { winners, reason };
  state.phase = "over";
  state.active = null;
  state.deadline = null;
  state.timeLeft = null;
  state.overdue = [];
  events.push({ type: "result", winners, reason });
}

/** [P] A Superstar wins at once. Says whether the match is over, for this reason or another. */
export function crownSuperstar(play: Play): boolean {
  const { state, setup } = play;
  if (!state.result && Math.max(state.fame.red.total, state.fame.blue.total) >= setup.superstar) {
    finish(play, leaders(state), "superstar");
  }
  return state.result !== null;
}
