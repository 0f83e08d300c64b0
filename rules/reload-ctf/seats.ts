import type { Seat, Team } from "./types.ts";

/** In turn order. */
export const SEATS = ["red1", "blue1", "red2", "blue2"] as const satisfies Seat[];

export const SEATS_OF: Record<Team, readonly [Seat, Seat]> = { red: ["red1", "red2"], blue: ["blue1", "blue2"] };

export const isSeat = (seat: string): seat is Seat => (SEATS as readonly string[]).includes(seat);

export const teamOf = (seat: Seat): Team => (seat === "red1" || seat === "red2" ? "red" : "blue");

export const rivalsOf = (seat: Seat): readonly [Seat, Seat] => (teamOf(seat) === "red" ? SEATS_OF.blue : SEATS_OF.red);

export function teammateOf(seat: Seat): Seat {
  const [first, second] = SEATS_OF[teamOf(seat)];
  return seat === first ? second : first;
}

/** Turn 0, the set-up, counts as the last seat's, since the first seat's follows it. */
export const seatOfTurn = (turn: number): Seat => SEATS.at((turn % SEATS.length) - 1) ?? "red1";

export const bySeat = <Value>(value: (seat: Seat) => Value): Record<Seat, Value> => ({
  red1: value("red1"),
  blue1: value("blue1"),
  red2: value("red2"),
  blue2: value("blue2"),
});
