import type { Viewer } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { parse, undoSchema } from "../../wire/requests.ts";
import { random } from "../random.ts";
import { charged } from "./allowance.ts";
import { rematchId } from "./creation.ts";
import { type CommandContext, forPlayers, type Handler, isMember } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { PLANNING } from "./planning.ts";
import { digestOf, isRepeat } from "./repeats.ts";
import { RESIGNING } from "./resigning.ts";
import { needToken, type Rights } from "./rights.ts";
import { SEAT_COMMANDS } from "./seat-commands.ts";
import type { Situation } from "./situation.ts";

const undo: Handler = {
  bar: (match, situation, rights) =>
    forPlayers(match, situation, rights) ??
    (situation.undo && rights.you.includes(situation.undo.seat) ? null : "nothing-to-undo"),
  change({ match, command }) {
    const { seat, to } = match.situation.undo as NonNullable<Situation["undo"]>;
    const undoneTo = parse(undoSchema, command).to ?? (to.at(-1) as number);
    if ((command.seat ?? seat) !== seat || !to.includes(undoneTo)) throw refuse("nothing-to-undo");
    const earlier = to.filter((version) => version < undoneTo);
    const { state } = match.log.at(undoneTo).situation;
    return {
      situation: { ...match.situation, state, undo: earlier.length > 0 ? { seat, to: earlier } : null },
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
    if (match.situation.rematch) return null;
    const id = rematchId(match);
    return { situation: { ...match.situation, rematch: id }, events: [{ type: "rematch-made", match: id }] };
  },
};

const HANDLERS = Object.entries({ undo, ...RESIGNING, rematch, ...SEAT_COMMANDS, ...PLANNING }).map(
  ([type, { bar, change }]) => ({ type, bar, change }),
);

/** A follower's link sees as its seat does, and commands nothing. */
const senderOf = ({ you, host }: Rights): Viewer => ({ seats: you, host });

const gameCommands = ({ game, setup }: OpenMatch, { state }: Situation, rights: Rights): string[] =>
  state === null ? [] : (game.commands?.allowed(setup, state, senderOf(rights)) ?? []);

export function allowedCommands(match: OpenMatch, situation: Situation, rights: Rights): string[] {
  const allowed: string[] = [];
  for (const { type, bar } of HANDLERS) if (bar(match, situation, rights) === null) allowed.push(type);
  for (const type of gameCommands(match, situation, rights)) allowed.push(type);
  return allowed;
}

function gameChange({ match, rights, command }: CommandContext): Change {
  const { game, setup, situation } = match;
  if (!game.commands) throw refuse("bad-request", "type: This game has no such command.");
  const { id: _, ...fields } = command;
  const parsed = parse(game.commands.schema, fields);
  if (situation.state === null) throw refuse("not-started");
  if (!gameCommands(match, situation, rights).includes(parsed.type)) throw refuse("not-allowed");
  const now = Date.now();
  return match.after(game.commands.apply(setup, situation.state, parsed, { now, random }, senderOf(rights)), now);
}

/** The version that a command would add, or null if it was carried out before. It throws a refusal. */
export function changeFor(context: CommandContext): Change | null {
  const { match, rights, command } = context;
  needToken(rights);
  const request = `${rights.key?.slice(0, 8)}:${command.id}`;
  const asked = digestOf(command);
  if (isRepeat(match.log.search(request), asked)) return null;
  const handler = HANDLERS.find(({ type }) => type === command.type);
  const barred = handler?.bar(match, match.situation, rights);
  if (barred) throw refuse(barred);
  const change = handler ? handler.change(context) : gameChange(context);
  if (!change) return null;
  // The host can always end and correct, and a rematch happens only once.
  const isFree = rights.host || command.type === "rematch";
  return { ...(isFree ? change : charged(match, rights.you[0] as string, change)), request, asked };
}
