import type { Progress } from "../../progress.ts";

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
export interface SeatedMatch {
  players: Player[];
  /** Chooses the next action without sending it, so that choosing is not timed. Null when the match is over. */
  next(): Turn | null;
}

export interface Contender {
  sit(): Promise<SeatedMatch>;
  stop(): Promise<void>;
}

export interface Samples {
  milliseconds: number[];
  bytes: number[];
}

/** Each action is sent as soon as all four players have the last. */
export async function play({ players, next }: SeatedMatch, actions: number, samples: Samples): Promise<void> {
  for (let count = 0; count < actions; count++) {
    const turn = next();
    if (!turn) return;
    const version = turn.rival.progress.version + 1;
    const before = players.map(({ bytes }) => bytes);
    const sentAt = performance.now();
    turn.send();
    await Promise.all(players.map(({ progress }) => progress.reach(version)));
    samples.milliseconds.push(turn.rival.progress.arrivedAt - sentAt);
    samples.bytes.push(...players.map(({ bytes }, index) => bytes - (before[index] ?? 0)));
  }
}

export const leave = ({ players }: SeatedMatch): Promise<unknown> =>
  Promise.all(players.map((player) => player.close()));
