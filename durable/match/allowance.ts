import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { Change, OpenMatch } from "./open.ts";

/**
 * Charges a version to the seat that asked for it, so that nobody can use up another's moves. Each side has one
 * allowance, an official half the total, and each seat a small one for the lobby. The move that ends the match is always let through.
 */
export function charged(match: OpenMatch, seat: string, change: Change): Change {
  const { status, spent } = match.situation;
  const { side } = match.spec(seat);
  const [payer, limit] =
    status === "lobby"
      ? [`lobby:${seat}`, LIMITS.lobbyChangesPerSeat]
      : [side ?? seat, LIMITS.versions / (side ? match.sides.length : 2)];
  const count = (spent?.[payer] ?? 0) + 1;
  if (count > limit && change.situation.status === status) throw refuse("too-many-versions");
  return { ...change, situation: { ...change.situation, spent: { ...spent, [payer]: count }, botRun: 0 } };
}
