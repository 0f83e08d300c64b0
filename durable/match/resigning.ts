import { refuse } from "../../wire/errors.ts";
import { random } from "../random.ts";
import { forPlayers, type Handler, type Order, playingSeats } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { needSeat } from "./rights.ts";
import type { Table } from "./table.ts";

/** Whether a person plays this seat, or is expected to. */
function hasPerson({ chairs }: Table, seat: string): boolean {
  const chair = chairs[seat];
  return Boolean(chair?.reserved || (chair?.holder && !chair.bot));
}

/** The resignation of this seat's team, if at this table every person playing for it has offered to. */
export function resignation(match: OpenMatch, table: Table, seat: string): Change | null {
  const { side } = match.spec(seat);
  const seats = match.seats.filter((spec) => spec.side === side).map(({ seat }) => seat);
  const [offered, others] = [true, false].map((has) => seats.filter((seat) => table.resigning.includes(seat) === has));
  if (!side || table.status !== "playing" || !offered?.length || others?.some((seat) => hasPerson(table, seat)))
    return null;
  if (match.game.out(table.state).includes(side)) return null;
  const now = Date.now();
  const change = match.after(match.game.resign(match.setup, table.state, side, { now, random }), now);
  // Where the others play on, the offers that this carries out must not stay open.
  const playsOn = change.table.status === "playing";
  const resigning = playsOn ? table.resigning.filter((seat) => !seats.includes(seat)) : change.table.resigning;
  return { ...change, table: { ...change.table, chairs: table.chairs, resigning } };
}

function resign({ match, rights, command }: Order): Change | null {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const own = playingSeats(match, match.table, rights);
  const named = command.seat ? [command.seat] : own;
  const [side, second] = new Set(named.map((seat) => match.spec(seat).side));
  if (!side || second) throw refuse("bad-request", "seat: Say which team's seat resigns.");
  const offers = own.filter((seat) => match.spec(seat).side === side && !match.table.resigning.includes(seat));
  const table = { ...match.table, resigning: [...match.table.resigning, ...offers] };
  const offer = offers.length > 0 ? { table, events: offers.map((seat) => ({ type: "resign-offered", seat })) } : null;
  return resignation(match, table, named[0] as string) ?? offer;
}

/** Withdraws one's own offer to resign, or turns down a teammate's. */
function playOn({ match, rights }: Order): Change | null {
  const own = playingSeats(match, match.table, rights);
  const sides = own.map((seat) => match.spec(seat).side);
  const resigning = match.table.resigning.filter((seat) => !sides.includes(match.spec(seat).side));
  if (resigning.length === match.table.resigning.length) return null;
  return { table: { ...match.table, resigning }, events: [{ type: "resign-withdrawn", seat: own[0] as string }] };
}

export const RESIGNING: Record<string, Handler> = {
  resign: { bar: forPlayers, change: resign },
  "play-on": { bar: forPlayers, change: playOn },
};
