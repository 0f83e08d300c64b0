import type { Entrant, TeamStatus } from "./types.ts";

interface Candidate extends Pick<Entrant, "bot"> {
  status?: TeamStatus | null;
  present?: boolean;
}

/**
 * The teams that a draw made now would take, from those of `order`: all that have a place, and then the waiting list for
 * as far as there is room. Where there is a check-in, only those present count.
 */
export function fieldOf(teams: readonly Candidate[], order: number[], checkIn: boolean, capacity: number): number[] {
  const there = order.filter((team) => !checkIn || teams[team]?.present || teams[team]?.bot);
  const placed = there.filter((team) => !teams[team]?.status);
  const waiting = there.filter((team) => teams[team]?.status === "waiting");
  return [...placed, ...waiting.slice(0, Math.max(capacity - placed.length, 0))];
}
