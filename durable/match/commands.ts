import { refuse } from "../../wire/errors.ts";
import { parse, undoSchema } from "../../wire/requests.ts";
import { random } from "../random.ts";
import { charged } from "./allowance.ts";
import { rematchId } from "./creation.ts";
import { forPlayers, type Handler, isMember, type Order } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { digestOf, isRepeat } from "./repeats.ts";
import { RESIGNING } from "./resigning.ts";
import { needToken, type Rights } from "./rights.ts";
import { SEAT_COMMANDS } from "./seat-commands.ts";
import type { Table } from "./table.ts";

const undo: Handler = {
  bar: (match, table, rights) =>
    forPlayers(match, table, rights) ?? (table.undo && rights.you.includes(table.undo.seat) ? null : "nothing-to-undo"),
  change({ match, command }) {
    const { seat, to } = match.table.undo as NonNullable<Table["undo"]>;
    const undoneTo = parse(undoSchema, command).to ?? (to.at(-1) as number);
    if ((command.seat ?? seat) !== seat || !to.includes(undoneTo)) throw refuse("nothing-to-undo");
    const earlier = to.filter((version) => version < undoneTo);
    const { state } = match.log.at(undoneTo).table;
    return {
      table: { ...match.table, state, undo: earlier.length > 0 ? { seat, to: earlier } : null },
      events: [{ type: "undone", seat, to: undoneTo }],
      actors: [seat],
      undoneTo,
    };
  },
};

/** The object creates the new match before this links to it. */
const rematch: Handler = {
  bar({ header }, { status }, rights) {
    if (!isMember(rights) || header.event) return "not-allowed";
    if (header.rematchBy === "host" && !rights.host) return "host-only";
    return status === "finished" ? null : "not-finished";
  },
  change({ match }) {
    if (match.table.rematch) return null;
    const id = rematchId(match);
    return { table: { ...match.table, rematch: id }, events: [{ type: "rematch-made", match: id }] };
  },
};

const HANDLERS = new Map<string, Handler>(Object.entries({ undo, ...RESIGNING, rematch, ...SEAT_COMMANDS }));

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
  const asked = digestOf(command);
  if (isRepeat(match.log.search(request), asked)) return null;
  const handler = HANDLERS.get(command.type);
  const barred = handler?.bar(match, match.table, rights);
  if (barred) throw refuse(barred);
  const change = handler ? handler.change(order) : gameChange(order);
  if (!change) return null;
  // The host can always end and correct, and a rematch happens only once.
  const isFree = rights.host || handler === rematch;
  return { ...(isFree ? change : charged(match, rights.you[0] as string, change)), request, asked };
}
