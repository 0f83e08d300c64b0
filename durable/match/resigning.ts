import { refuse } from "../../wire/errors.ts";
import { random } from "../random.ts";
import { type CommandContext, forPlayers, type Handler, isIn } from "./handler.ts";
import type { Change, OpenMatch } from "./open.ts";
import { needSeat, type Rights } from "./rights.ts";
import type { Situation } from "./situation.ts";

/** Whether a person plays this seat, or is expected to. */
function hasPerson({ chairs }: Situation, seat: string): boolean {
  const chair = chairs[seat];
  return Boolean(chair?.reserved || (chair?.holder && !chair.bot));
}

/** The resignation of this seat's team, if in this situation every person playing for it has offered to. */
export function resignation(match: OpenMatch, situation: Situation, seat: string): Change | null {
  const { side } = match.spec(seat);
  const seats = match.seats.filter((spec) => spec.side === side).map(({ seat }) => seat);
  if (!side || situation.status !== "playing" || !isIn(match, situation, side)) return null;
  const undecided = seats.filter((seat) => !situation.resigning.includes(seat));
  if (undecided.length === seats.length || undecided.some((seat) => hasPerson(situation, seat))) return null;
  const now = Date.now();
  const change = match.after(match.game.resign(match.setup, situation.state, side, { now, random }), now);
  // Where the others play on, the offers that this carries out must not stay open.
  const playsOn = change.situation.status === "playing";
  const resigning = playsOn ? situation.resigning.filter((seat) => !seats.includes(seat)) : change.situation.resigning;
  return { ...change, situation: { ...change.situation, chairs: situation.chairs, resigning } };
}

/** This token's seats on sides that are still playing. */
const playingSeats = (match: OpenMatch, { you }: Rights): string[] =>
  you.filter((seat) => isIn(match, match.situation, match.spec(seat).side));

function resign({ match, rights, command }: CommandContext): Change | null {
  if (command.seat !== undefined) needSeat(rights, command.seat);
  const own = playingSeats(match, rights);
  const named = command.seat ? [command.seat] : own;
  const [side, second] = new Set(named.map((seat) => match.spec(seat).side));
  if (!side || second) throw refuse("bad-request", "seat: Say which team's seat resigns.");
  const offers = own.filter((seat) => match.spec(seat).side === side && !match.situation.resigning.includes(seat));
  const situation = { ...match.situation, resigning: [...match.situation.resigning, ...offers] };
  const offer =
    offers.length > 0 ? { situation, events: offers.map((seat) => ({ type: "resign-offered", seat })) } : null;
  return resignation(match, situation, named[0] as string) ?? offer;
}

/** Withdraws one's own offer to resign, or turns down a teammate's. */
function playOn({ match, rights }: CommandContext): Change | null {
  const own = playingSeats(match, rights);
  const sides = own.map((seat) => match.spec(seat).side);
  const resigning = match.situation.resigning.filter((seat) => !sides.includes(match.spec(seat).side));
  if (resigning.length === match.situation.resigning.length) return null;
  return {
    situation: { ...match.situation, resigning },
    events: [{ type: "resign-withdrawn", seat: own[0] as string }],
  };
}

export const RESIGNING: Record<string, Handler> = {
  resign: { bar: forPlayers, change: resign },
  "play-on": { bar: forPlayers, change: playOn },
};
