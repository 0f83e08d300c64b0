import type { Side } from "../../rules/game.ts";
import type { ErrorCode } from "../../wire/errors.ts";
import type { Command } from "../../wire/requests.ts";
import type { Live } from "../../wire/snapshot.ts";
import type { Change, OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import type { Situation } from "./situation.ts";

export interface CommandContext {
  match: OpenMatch;
  rights: Rights;
  command: Command;
  presence: Live["presence"];
}

/** One of the commands that the service carries out for every game. */
export interface Handler {
  /** Why this token may not send the command now, or null if it may. */
  bar(match: OpenMatch, situation: Situation, rights: Rights): ErrorCode | null;
  /** Null when things already stand as asked. */
  change(context: CommandContext): Change | null;
}

export const unlessPlaying = ({ status }: Situation): ErrorCode | null =>
  status === "playing" ? null : status === "lobby" ? "not-started" : "match-over";

export const isIn = ({ game }: OpenMatch, { state }: Situation, side: Side | null): boolean =>
  side !== null && (state === null || !game.out(state).includes(side));

export const isMember = ({ host, you }: Rights): boolean => host || you.length > 0;

export const forPlayers: Handler["bar"] = (match, situation, rights) =>
  rights.sides.some((side) => isIn(match, situation, side)) ? unlessPlaying(situation) : "not-allowed";
