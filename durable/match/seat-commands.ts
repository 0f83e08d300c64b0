import { refuse } from "../../wire/errors.ts";
import { freeingSchema, parse, renamingSchema } from "../../wire/requests.ts";
import { LEND_AFTER_MS, type ServiceEvent } from "../../wire/snapshot.ts";
import { STAND_IN } from "./bots.ts";
import { type CommandContext, forPlayers, type Handler, isMember, unlessPlaying } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { resignation } from "./resigning.ts";
import { needHost, needSeat, type Rights } from "./rights.ts";
import { checkLength } from "./seats.ts";
import { EMPTY_CHAIR, type Holder, type Situation, withChair } from "./situation.ts";

/** In an open lobby, people may get up again and correct their names. */
const sitsFreely = (match: OpenMatch, { status }: Situation, { you }: Rights): boolean =>
  status === "lobby" && match.header.seating === "open" && you.length > 0;

const namesAnyone = ({ status }: Situation, { host }: Rights): boolean => host && status === "lobby";

/** A duel starts the moment that the friend joins, which may be before its maker has given a name. */
const isDuelling = ({ header }: OpenMatch, { status }: Situation, { you }: Rights): boolean =>
  header.duel === true && status === "playing" && you.length > 0;

function namedSeat({ match, command }: CommandContext): string {
  if (command.seat === undefined) throw refuse("bad-request", "seat: This command needs a seat.");
  return match.spec(command.seat).seat;
}

/** The person who has gone may be the last one whom their team's offer to resign was waiting for. */
function departure(match: OpenMatch, situation: Situation, event: ServiceEvent & { seat: string }): Change {
  const ending = resignation(match, situation, event.seat);
  return { situation, ...ending, events: [event, ...(ending?.events ?? [])] };
}

function freeSeat(context: CommandContext): Change {
  const { match, rights, command } = context;
  const seat = namedSeat(context);
  const { reserve } = parse(freeingSchema, command);
  const left = rights.you.includes(seat);
  if (!left || reserve) needHost(rights);
  const { holder, bot, reserved } = match.chair(seat);
  if (!holder && !bot && Boolean(reserved) === reserve) throw refuse("seat-free");
  const situation = withChair(match.situation, seat, reserve ? { ...EMPTY_CHAIR, reserved: true } : EMPTY_CHAIR);
  const resigning = situation.resigning.filter((offered) => offered !== seat);
  return departure(match, { ...situation, resigning }, { type: "seat-freed", seat, ...(left && { left }) });
}

function lendSeat(context: CommandContext): Change | null {
  const { match, rights, presence } = context;
  const seat = namedSeat(context);
  const { holder, bot } = match.chair(seat);
  if (!match.spec(seat).side) throw refuse("not-allowed");
  if (bot) return null;
  const contact = presence[seat] ?? 0;
  const present = contact === true || Date.now() - contact < LEND_AFTER_MS;
  if (present && !rights.you.includes(seat)) throw refuse("player-present");
  return departure(match, withChair(match.situation, seat, { holder, bot: STAND_IN }), { type: "seat-lent", seat });
}

function reclaimSeats({ match, rights, command }: CommandContext): Change {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const lent = (command.seat ? [command.seat] : rights.you).filter((seat) => match.chair(seat).bot);
  if (lent.length === 0) throw refuse("seat-not-lent");
  return {
    situation: lent.reduce(
      (situation, seat) => withChair(situation, seat, { ...match.chair(seat), bot: null }),
      match.situation,
    ),
    events: lent.map((seat) => ({ type: "seat-reclaimed", seat })),
  };
}

function rename(context: CommandContext): Change | null {
  const { match, rights, command } = context;
  if (!namesAnyone(match.situation, rights) && command.seat !== undefined) needSeat(rights, command.seat);
  const named = command.seat !== undefined || rights.you.length === 0 ? [namedSeat(context)] : rights.you;
  if (named.some((seat) => !match.chair(seat).holder)) throw refuse("seat-free");
  const { name } = parse(renamingSchema, command);
  checkLength(name);
  const seats = named.filter((seat) => match.chair(seat).holder?.name !== name);
  if (seats.length === 0) return null;
  const renamed = (situation: Situation, seat: string): Situation =>
    withChair(situation, seat, {
      bot: match.chair(seat).bot,
      holder: { ...(match.chair(seat).holder as Holder), name },
    });
  return {
    situation: seats.reduce(renamed, match.situation),
    events: seats.map((seat) => ({ type: "seat-renamed", seat, name })),
  };
}

export const SEAT_COMMANDS: Record<string, Handler> = {
  "free-seat": {
    bar: (match, situation, rights) => (rights.host || sitsFreely(match, situation, rights) ? null : "host-only"),
    change: freeSeat,
  },
  "lend-seat": {
    bar: ({ game }, situation, rights) =>
      isMember(rights) && game.can.lendSeats ? unlessPlaying(situation) : "not-allowed",
    change: lendSeat,
  },
  "reclaim-seat": {
    bar: (match, situation, rights) =>
      forPlayers(match, situation, rights) ??
      (rights.you.some((seat) => situation.chairs[seat]?.bot) ? null : "seat-not-lent"),
    change: reclaimSeats,
  },
  rename: {
    bar: (match, situation, rights) =>
      namesAnyone(situation, rights) || sitsFreely(match, situation, rights) || isDuelling(match, situation, rights)
        ? null
        : "not-allowed",
    change: rename,
  },
};
