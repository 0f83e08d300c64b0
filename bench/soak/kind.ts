import type { NewMatch } from "../client.ts";

/** Bots and short clocks write versions by alarm, beside the people's, and bring matches to an end. */
export interface SoakKind {
  match: NewMatch;
  /** Bots take the others. */
  seats: readonly string[];
  /** Once the bots have moved, some person always has a move. */
  takesTurns: boolean;
}
