import { refuse } from "../../wire/errors.ts";
import { freeingSchema, parse, renamingSchema } from "../../wire/requests.ts";
import { LEND_AFTER_MS, type TableEvent } from "../../wire/snapshot.ts";
import { STAND_IN } from "./bots.ts";
import { forPlayers, type Handler, isMember, type Order, unlessPlaying } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { resignation } from "./resigning.ts";
import { needHost, needSeat, type Rights } from "./rights.ts";
import { checkLength } from "./seats.ts";
import { EMPTY_CHAIR, type Holder, type Table, withChair } from "./table.ts";

/** In an open lobby, people may get up again and correct their names. */
const sitsFreely = (match: OpenMatch, { status }: Table, { you }: Rights): boolean =>
  status === "lobby" && match.header.seating === "open" && you.length > 0;

function namedSeat({ match, command }: Order): string {
  if (command.seat === undefined) throw refuse("bad-request", "seat: This command needs a seat.");
  return match.spec(command.seat).seat;
}

/** The person who has gone may be the last one whom their team's offer to resign was waiting for. */
function departure(match: OpenMatch, table: Table, event: TableEvent & { seat: string }): Change {
  const ending = resignation(match, table, event.seat);
  return { table, ...ending, events: [event, ...(ending?.events ?? [])] };
}

function freeSeat(order: Order): Change {
  const { match, rights, command } = order;
  const seat = namedSeat(order);
  const { reserve } = parse(freeingSchema, command);
  const left = rights.you.includes(seat);
  if (!left || reserve) needHost(rights);
  const { holder, bot, reserved } = match.chair(seat);
  if (!holder && !bot && Boolean(reserved) === reserve) throw refuse("seat-free");
  const table = withChair(match.table, seat, reserve ? { ...EMPTY_CHAIR, reserved: true } : EMPTY_CHAIR);
  const resigning = table.resigning.filter((offered) => offered !== seat);
  return departure(match, { ...table, resigning }, { type: "seat-freed", seat, ...(left && { left }) });
}

function lendSeat(order: Order): Change | null {
  const { match, rights, presence } = order;
  const seat = namedSeat(order);
  const { holder, bot } = match.chair(seat);
  if (!match.spec(seat).side) throw refuse("not-allowed");
  if (bot) return null;
  const contact = presence[seat] ?? 0;
  const present = contact === true || Date.now() - contact < LEND_AFTER_MS;
  if (present && !rights.you.includes(seat)) throw refuse("player-present");
  return departure(match, withChair(match.table, seat, { holder, bot: STAND_IN }), { type: "seat-lent", seat });
}

function reclaimSeats({ match, rights, command }: Order): Change {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const lent = (command.seat ? [command.seat] : rights.you).filter((seat) => match.chair(seat).bot);
  if (lent.length === 0) throw refuse("seat-not-lent");
  return {
    table: lent.reduce((table, seat) => withChair(table, seat, { ...match.chair(seat), bot: null }), match.table),
    events: lent.map((seat) => ({ type: "seat-reclaimed", seat })),
  };
}

function rename({ match, rights, command }: Order): Change | null {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const { name } = parse(renamingSchema, command);
  checkLength(name);
  const seats = (command.seat ? [command.seat] : rights.you).filter((seat) => match.chair(seat).holder?.name !== name);
  if (seats.length === 0) return null;
  const renamed = (table: Table, seat: string): Table =>
    withChair(table, seat, { bot: null, holder: { ...(match.chair(seat).holder as Holder), name } });
  return {
    table: seats.reduce(renamed, match.table),
    events: seats.map((seat) => ({ type: "seat-renamed", seat, name })),
  };
}

export const SEAT_COMMANDS: Record<string, Handler> = {
  "free-seat": {
    bar: (match, table, rights) => (rights.host || sitsFreely(match, table, rights) ? null : "host-only"),
    change: freeSeat,
  },
  "lend-seat": {
    bar: ({ game }, table, rights) => (isMember(rights) && game.can.lendSeats ? unlessPlaying(table) : "not-allowed"),
    change: lendSeat,
  },
  "reclaim-seat": {
    bar: (match, table, rights) =>
      forPlayers(match, table, rights) ?? (rights.you.some((seat) => table.chairs[seat]?.bot) ? null : "seat-not-lent"),
    change: reclaimSeats,
  },
  rename: { bar: (match, table, rights) => (sitsFreely(match, table, rights) ? null : "not-allowed"), change: rename },
};
