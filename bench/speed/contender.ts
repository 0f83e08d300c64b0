import type { Progress } from "../progress.ts";

export interface Player {
  progress: Progress;
  /** Received so far over TCP. */
  readonly bytes: number;
  close(): unknown;
}

export interface Turn {
  send(): void;
  rival: Player;
}

/** A match with four players on sockets. */
export interface Sitting {
  players: Player[];
  /** Chooses the next action without sending it, so that choosing is not timed. Null when the match is over. */
  next(): Turn | null;
}

export interface Contender {
  sit(): Promise<Sitting>;
  stop(): Promise<void>;
}
