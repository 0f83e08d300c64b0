import { type ErrorCode, refuse } from "../../wire/errors.ts";
import { type Command, parse } from "../../wire/requests.ts";
import { LEND_AFTER_MS, type Live } from "../../wire/snapshot.ts";
import { random } from "../random.ts";
import { STAND_IN } from "./bots.ts";
import { rematchOf } from "./creation.ts";
import type { Change, OpenMatch } from "./open.ts";
import { needHost, needSeat, needToken, type Rights } from "./rights.ts";
import { EMPTY_CHAIR, type Table, withChair } from "./table.ts";

interface Order {
  match: OpenMatch;
  rights: Rights;
  command: Command;
  presence: Live["presence"];
}

interface Handler {
  /** Why this token may not send the command now, or null if it may. */
  bar(match: OpenMatch, table: Table, rights: Rights): ErrorCode | null;
  /** Null when things already stand as asked. */
  change(order: Order): Change | null;
}

const unlessPlaying = ({ status }: Table): ErrorCode | null =>
  status === "playing" ? null : status === "lobby" ? "not-started" : "match-over";

const teamSeats = (match: OpenMatch, { you }: Rights): string[] => you.filter((seat) => match.spec(seat).team);

const isMember = ({ host, you }: Rights): boolean => host || you.length > 0;

/** In an open lobby, people may get up again. */
const mayLeave = (match: OpenMatch, { status }: Table): boolean =>
  status === "lobby" && match.header.seating === "open";

function namedSeat({ match, command }: Order): string {
  if (command.seat === undefined) throw refuse("bad-request", "seat: This command needs a seat.");
  return match.spec(command.seat).seat;
}

function undo({ match, command }: Order): Change {
  const { seat, to } = match.table.undo as NonNullable<Table["undo"]>;
  if (command.seat !== undefined && command.seat !== seat) throw refuse("nothing-to-undo");
  const undoneTo = to.at(-1) as number;
  const earlier = to.slice(0, -1);
  const { state } = match.log.at(undoneTo).table;
  return {
    table: { ...match.table, state, undo: earlier.length > 0 ? { seat, to: earlier } : null },
    events: [{ type: "undone", seat, to: undoneTo }],
    actors: [seat],
    undoneTo,
  };
}

/** A team resigns once every person playing for it has offered to. */
function resign({ match, rights, command }: Order): Change | null {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const own = teamSeats(match, rights);
  const [team, second] = new Set((command.seat ? [command.seat] : own).map((seat) => match.spec(seat).team));
  if (!team || second) throw refuse("bad-request", "seat: Say which team's seat resigns.");
  const { table, game, setup } = match;
  const side = match.seats.filter((spec) => spec.team === team).map(({ seat }) => seat);
  const offers = side.filter((seat) => own.includes(seat) && !table.resigning.includes(seat));
  const resigning = [...table.resigning, ...offers];
  if (side.some((seat) => match.chair(seat).holder && !match.chair(seat).bot && !resigning.includes(seat))) {
    if (offers.length === 0) return null;
    return { table: { ...table, resigning }, events: offers.map((seat) => ({ type: "resign-offered", seat })) };
  }
  const now = Date.now();
  return match.after(game.resign(setup, table.state, team, { now, random }), now);
}

/** Withdraws one's own offer to resign, or turns down a teammate's. */
function playOn({ match, rights }: Order): Change | null {
  const own = teamSeats(match, rights);
  const teams = own.map((seat) => match.spec(seat).team);
  const resigning = match.table.resigning.filter((seat) => !teams.includes(match.spec(seat).team));
  if (resigning.length === match.table.resigning.length) return null;
  return { table: { ...match.table, resigning }, events: [{ type: "resign-withdrawn", seat: own[0] as string }] };
}

function freeSeat(order: Order): Change {
  const { match, rights } = order;
  const seat = namedSeat(order);
  if (!rights.you.includes(seat)) needHost(rights);
  if (!match.chair(seat).holder && !match.chair(seat).bot) throw refuse("seat-free");
  const resigning = match.table.resigning.filter((offered) => offered !== seat);
  return { table: { ...withChair(match.table, seat, EMPTY_CHAIR), resigning }, events: [{ type: "seat-freed", seat }] };
}

function lendSeat(order: Order): Change | null {
  const { match, rights, presence } = order;
  const seat = namedSeat(order);
  const { holder, bot } = match.chair(seat);
  if (!match.spec(seat).team) throw refuse("not-allowed");
  if (bot) return null;
  const contact = presence[seat] ?? 0;
  const present = contact === true || Date.now() - contact < LEND_AFTER_MS;
  if (present && !rights.you.includes(seat)) throw refuse("player-present");
  return { table: withChair(match.table, seat, { holder, bot: STAND_IN }), events: [{ type: "seat-lent", seat }] };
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

/** The object creates the new match before this links to it. */
function rematch({ match }: Order): Change | null {
  if (match.table.rematch) return null;
  const { id } = rematchOf(match);
  return { table: { ...match.table, rematch: id }, events: [{ type: "rematch-made", match: id }] };
}

const forTeams: Handler["bar"] = (match, table, rights) =>
  teamSeats(match, rights).length === 0 ? "not-allowed" : unlessPlaying(table);

const HANDLERS = new Map<string, Handler>(
  Object.entries({
    undo: {
      bar: (match, table, rights) =>
        forTeams(match, table, rights) ??
        (table.undo && rights.you.includes(table.undo.seat) ? null : "nothing-to-undo"),
      change: undo,
    },
    resign: { bar: forTeams, change: resign },
    "play-on": { bar: forTeams, change: playOn },
    rematch: {
      bar: (match, { status }, rights) =>
        !isMember(rights) || match.header.event ? "not-allowed" : status === "finished" ? null : "not-finished",
      change: rematch,
    },
    "free-seat": {
      bar: (match, table, { host, you }) => (host || (you.length > 0 && mayLeave(match, table)) ? null : "host-only"),
      change: freeSeat,
    },
    "lend-seat": {
      bar: ({ game }, table, rights) => (isMember(rights) && game.overdue ? unlessPlaying(table) : "not-allowed"),
      change: lendSeat,
    },
    "reclaim-seat": {
      bar: (match, table, rights) =>
        forTeams(match, table, rights) ?? (rights.you.some((seat) => table.chairs[seat]?.bot) ? null : "seat-not-lent"),
      change: reclaimSeats,
    },
  } satisfies Record<string, Handler>),
);

/** A follower's link sees as its seat does, and commands nothing. */
const gameCommands = ({ game, setup }: OpenMatch, { state }: Table, { you, host }: Rights): string[] =>
  state === null ? [] : (game.commands?.allowed(setup, state, { seats: you, host }) ?? []);

export function allowedCommands(match: OpenMatch, table: Table, rights: Rights): string[] {
  const own = [...HANDLERS].filter(([, { bar }]) => bar(match, table, rights) === null).map(([type]) => type);
  return [...own, ...gameCommands(match, table, rights)];
}

function gameChange({ match, rights, command }: Order): Change {
  const { game, setup, table } = match;
  if (!game.commands) throw refuse("bad-request", "type: This game has no such command.");
  const { id: _, ...fields } = command;
  const parsed = parse(game.commands.schema, fields);
  if (table.state === null) throw refuse("not-started");
  if (!gameCommands(match, table, rights).includes(parsed.type)) throw refuse("not-allowed");
  const now = Date.now();
  return match.after(game.commands.apply(setup, table.state, parsed, { now, random }), now);
}

/** The version that a command would add, or null if it was carried out before. It throws a refusal. */
export function changeFor(order: Order): Change | null {
  const { match, rights, command } = order;
  needToken(rights);
  const request = `${rights.key?.slice(0, 8)}:${command.id}`;
  if (match.log.has(request)) return null;
  const handler = HANDLERS.get(command.type);
  const barred = handler?.bar(match, match.table, rights);
  if (barred) throw refuse(barred);
  const change = handler ? handler.change(order) : gameChange(order);
  return change && { ...change, request };
}
