import type { Typed } from "../../rules/game.ts";
import { type Delta, diff } from "../../wire/delta.ts";
import { isServiceEvent, type Logged, type Seat, type Snapshot } from "../../wire/snapshot.ts";
import { allowedCommands } from "./commands.ts";
import type { EventsAt } from "./log.ts";
import type { OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import { EMPTY_CHAIR, type Entry, type Situation } from "./situation.ts";

/** Which snapshot is wanted, and how much of the way there. */
export interface Ask {
  at?: number;
  since?: number;
  steps?: boolean;
  /** The page that asks is out of sight. */
  hidden?: boolean;
}

/** A version's snapshots by viewer, so that an audience costs one view and not one each. */
const built = new WeakMap<Entry, Map<string, Snapshot>>();

const viewOf = ({ game, setup }: OpenMatch, { state }: Situation, { viewer }: Rights): unknown =>
  state === null ? null : game.view(setup, state, viewer);

function actionsOf({ game, setup }: OpenMatch, { status, state }: Situation, { you }: Rights): Snapshot["actions"] {
  if (status !== "playing") return {};
  const listed = you.map((seat) => [seat, game.actions(setup, state, seat)] as const);
  return Object.fromEntries(listed.filter(([, actions]) => actions.length > 0));
}

function seatsOf({ seats }: OpenMatch, { chairs }: Situation): Seat[] {
  return seats.map(({ seat, side }) => {
    const { holder, bot, botName, reserved } = chairs[seat] ?? EMPTY_CHAIR;
    const together = seats.filter((spec) => spec.side === side).map((spec) => spec.seat);
    return {
      seat,
      side,
      ...(together.length > 1 && { number: together.indexOf(seat) + 1 }),
      name: holder?.name ?? null,
      bot,
      ...(botName && { botName }),
      ...(reserved && { reserved }),
    };
  });
}

type Scores = Pick<Snapshot, "sides" | "score" | "ranking" | "result">;

function scoresOf({ game, setup, sides }: OpenMatch, { state }: Situation): Scores {
  if (state === null) return { sides: sides.map((id) => ({ id })), score: null, ranking: null, result: null };
  const [out, ranking, result] = [game.out(state), game.ranking(setup, state), game.result(state)];
  return {
    sides: sides.map((id) => (out.includes(id) ? { id, out: true } : { id })),
    score: game.score(setup, state),
    ranking,
    result: result && { ...result, ranking },
  };
}

function build(match: OpenMatch, entry: Entry, rights: Rights): Snapshot {
  const { game, setup, header } = match;
  const { situation } = entry;
  return {
    id: header.id,
    game: game.id,
    title: game.title(setup),
    options: game.publicOptions(setup),
    build: match.env.BUILD.id,
    version: entry.version,
    status: situation.status,
    seating: header.seating,
    rematchBy: header.rematchBy ?? "anyone",
    seats: seatsOf(match, situation),
    you: rights.you,
    follows: rights.follows,
    host: rights.host,
    view: viewOf(match, situation, rights),
    events: [],
    actions: {},
    commands: [],
    undoable: [],
    awaited: [],
    ...scoresOf(match, situation),
    resigning: situation.resigning,
    rematch: situation.rematch,
    event: header.event,
    startsAt: situation.schedule?.at ?? null,
    briefing: (rights.key !== null && situation.briefing) || null,
    expiresAt: match.expiresAt(entry),
  };
}

/** The snapshot of a version that is, or just was, the latest. It has no events. */
export function liveSnapshot(match: OpenMatch, entry: Entry, rights: Rights): Snapshot {
  const { undo, status, state } = entry.situation;
  const byViewer = built.get(entry) ?? new Map<string, Snapshot>();
  const snapshot = byViewer.get(rights.label) ?? {
    ...build(match, entry, rights),
    actions: actionsOf(match, entry.situation, rights),
    commands: allowedCommands(match, entry.situation, rights),
    awaited: status === "playing" ? rights.you.filter((seat) => match.game.awaits(match.setup, state, seat)) : [],
    undoable: undo && rights.you.includes(undo.seat) ? undo.to : [],
  };
  built.set(entry, byViewer.set(rights.label, snapshot));
  return snapshot;
}

export const told = ({ game }: OpenMatch, events: Typed[], { viewer }: Rights): Typed[] =>
  events.flatMap((event) => (isServiceEvent(event) ? event : (game.tell(event, viewer) ?? [])));

export const logged = (match: OpenMatch, { version, time, events }: EventsAt, rights: Rights): Logged<Typed>[] =>
  told(match, events, rights).map((event) => ({ ...event, version, time }));

function stepsBetween(match: OpenMatch, first: number, last: number, rights: Rights): Delta[] {
  let shown: unknown = null;
  return Array.from(match.log.between(first, last), ({ situation }) => {
    const before = shown;
    shown = viewOf(match, situation, rights);
    return diff(before, shown);
  });
}

export function checkAsk(match: OpenMatch, { at = 0, since = 0 }: Ask): void {
  match.checkVersion(Math.max(at, since));
}

/** The one exit for a match's state: every channel sends what this gives, or a delta between two of them. */
export function snapshotFor(match: OpenMatch, rights: Rights, ask: Ask = {}): Snapshot {
  checkAsk(match, ask);
  const { at, since, steps } = ask;
  const snapshot =
    at === undefined ? liveSnapshot(match, match.log.head, rights) : build(match, match.log.at(at), rights);
  if (since === undefined) return snapshot;
  return {
    ...snapshot,
    events: match.log.eventsAfter(since, snapshot.version).flatMap((entry) => logged(match, entry, rights)),
    ...(steps && { steps: stepsBetween(match, since, snapshot.version, rights) }),
  };
}

export const etagFor = (match: OpenMatch, { label }: Rights, { at }: Ask): string =>
  `"${match.env.BUILD.id}:${match.version}:${label}${at === undefined ? "" : `@${at}`}"`;
