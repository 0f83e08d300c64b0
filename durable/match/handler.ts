import type { ErrorCode } from "../../wire/errors.ts";
import type { Command } from "../../wire/requests.ts";
import type { Live } from "../../wire/snapshot.ts";
import type { Change, OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import type { Table } from "./table.ts";

export interface Order {
  match: OpenMatch;
  rights: Rights;
  command: Command;
  presence: Live["presence"];
}

/** One of the commands that the service carries out for every game. */
export interface Handler {
  /** Why this token may not send the command now, or null if it may. */
  bar(match: OpenMatch, table: Table, rights: Rights): ErrorCode | null;
  /** Null when things already stand as asked. */
  change(order: Order): Change | null;
}

export const unlessPlaying = ({ status }: Table): ErrorCode | null =>
  status === "playing" ? null : status === "lobby" ? "not-started" : "match-over";

export const teamSeats = (match: OpenMatch, { you }: Rights): string[] => you.filter((seat) => match.spec(seat).team);

export const isMember = ({ host, you }: Rights): boolean => host || you.length > 0;

export const forTeams: Handler["bar"] = (match, table, rights) =>
  teamSeats(match, rights).length === 0 ? "not-allowed" : unlessPlaying(table);
