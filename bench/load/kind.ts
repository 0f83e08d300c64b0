import type { NewMatch } from "../client.ts";

/** A game's match whose first load is measured. */
export interface LoadKind {
  name: string;
  match: NewMatch;
  seats: readonly string[];
  /** Played before anyone visits, so that there is a log to download. */
  moves: number;
  /** Selects something on the game's screen. */
  ready: string;
}
