import type { Side, Typed } from "../../rules/game.ts";
import { type Delta, diff } from "../../wire/delta.ts";
import { isServiceEvent, type Logged, type Seat, type Snapshot } from "../../wire/snapshot.ts";
import { cached } from "../cached.ts";
import { allowedCommands } from "./commands.ts";
import type { OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import { EMPTY_CHAIR, type Entry, type EventsAt, type Situation } from "./situation.ts";

/** Which snapshot is wanted, and how much of the way there. */
export interface Ask {
  at?: number;
  since?: number;
  steps?: boolean;
  /** The page that asks is out of sight. */
  hidden?: boolean;
}

/** A snapshot has three parts: what one token alone gets, a view for each side, and what is the same for everyone. */
type Own = Pick<Snapshot, "you" | "follows" | "host" | "briefing" | "actions" | "commands" | "undoable" | "awaited">;
type Common = Omit<Snapshot, keyof Own | "view" | "version" | "events">;

/** What has been worked out for a version, so that an audience costs one view for each side and not one for each socket. */
interface Built {
  common: Common;
  views: Map<string, unknown>;
  owns: Map<string, Own>;
  snapshots?: Map<string, Snapshot>;
}

// These keep their identity from one version to the next, so that a delta need not look inside them.
const publicOptions = new WeakMap<object, object>();
const sideLists = new WeakMap<readonly Side[], Snapshot["sides"]>();
const seatLists = new WeakMap<Situation["chairs"], Seat[]>();

const viewOf = ({ game, setup }: OpenMatch, { state }: Situation, { viewer }: Rights): unknown =>
  state === null ? null : game.view(setup, state, viewer);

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
  const allIn = cached(sideLists, sides, () => sides.map((id) => ({ id })));
  if (state === null) return { sides: allIn, score: null, ranking: null, result: null };
  const [out, ranking, result] = [game.out(state), game.ranking(setup, state), game.result(state)];
  return {
    sides: out.length === 0 ? allIn : sides.map((id) => (out.includes(id) ? { id, out: true } : { id })),
    score: game.score(setup, state),
    ranking,
    result: result && { ...result, ranking },
  };
}

function commonOf(match: OpenMatch, entry: Entry): Common {
  const { game, setup, header } = match;
  const { situation } = entry;
  const { sides, score, ranking, result } = scoresOf(match, situation);
  const common: Common = {
    id: header.id,
    game: game.id,
    title: game.title(setup),
    options: cached(publicOptions, setup as object, () => game.publicOptions(setup)),
    build: match.env.BUILD.id,
    status: situation.status,
    seating: header.seating,
    rematchBy: header.rematchBy ?? "anyone",
    seats: cached(seatLists, situation.chairs, () => seatsOf(match, situation)),
    resigning: situation.resigning,
    rematch: situation.rematch,
    event: header.event,
    startsAt: situation.schedule?.at ?? null,
    expiresAt: match.expiresAt(entry),
    sides,
    score,
    ranking,
    result,
  };
  if (header.duel) common.duel = true;
  return common;
}

function builtFor(match: OpenMatch, entry: Entry): Built {
  entry.built ??= { common: commonOf(match, entry), views: new Map(), owns: new Map() } satisfies Built;
  return entry.built as Built;
}

export const commonPart = (match: OpenMatch, entry: Entry): Common => builtFor(match, entry).common;

export const viewPart = (match: OpenMatch, entry: Entry, rights: Rights): unknown =>
  cached(builtFor(match, entry).views, rights.sight, () => viewOf(match, entry.situation, rights));

const NONE: never[] = [];
const NO_ACTIONS = {};

/** With nothing to do, as in a version that has passed. */
function onlooking({ briefing }: Situation, { key, you, follows, host }: Rights): Own {
  const briefed = (key !== null && briefing) || null;
  return { you, follows, host, briefing: briefed, actions: NO_ACTIONS, commands: NONE, undoable: NONE, awaited: NONE };
}

export const ownPart = (match: OpenMatch, entry: Entry, rights: Rights): Own =>
  cached(builtFor(match, entry).owns, rights.label, () => {
    const { game, setup } = match;
    const { undo, status, state } = entry.situation;
    const own = onlooking(entry.situation, rights);
    own.commands = allowedCommands(match, entry.situation, rights);
    if (undo && rights.you.includes(undo.seat)) own.undoable = undo.to;
    if (status !== "playing") return own;
    for (const seat of rights.you) {
      if (game.awaits(setup, state, seat)) own.awaited = [...own.awaited, seat];
      const actions = game.actions(setup, state, seat);
      if (actions.length > 0) own.actions = { ...own.actions, [seat]: actions };
    }
    return own;
  });

const assemble = (match: OpenMatch, entry: Entry, rights: Rights, own: Own): Snapshot => ({
  ...commonPart(match, entry),
  ...own,
  version: entry.version,
  view: viewPart(match, entry, rights),
  events: [],
});

const pastSnapshot = (match: OpenMatch, entry: Entry, rights: Rights): Snapshot =>
  assemble(match, entry, rights, onlooking(entry.situation, rights));

/** The snapshot of a version that is, or just was, the latest. It has no events. */
export function liveSnapshot(match: OpenMatch, entry: Entry, rights: Rights): Snapshot {
  const built = builtFor(match, entry);
  built.snapshots ??= new Map();
  return cached(built.snapshots, rights.label, () => assemble(match, entry, rights, ownPart(match, entry, rights)));
}

export const told = ({ game }: OpenMatch, events: Typed[], { viewer }: Rights): Typed[] =>
  events.map((event) => (isServiceEvent(event) ? event : game.tell(event, viewer))).filter((event) => event !== null);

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
    at === undefined ? liveSnapshot(match, match.log.head, rights) : pastSnapshot(match, match.log.at(at), rights);
  if (since === undefined) return snapshot;
  return {
    ...snapshot,
    events: match.log.eventsAfter(since, snapshot.version).flatMap((entry) => logged(match, entry, rights)),
    ...(steps && { steps: stepsBetween(match, since, snapshot.version, rights) }),
  };
}

export const etagFor = (match: OpenMatch, { label }: Rights, { at }: Ask): string =>
  `"${match.env.BUILD.id}:${match.version}:${label}${at === undefined ? "" : `@${at}`}"`;
