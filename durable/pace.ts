export interface Pacing {
  /** The interval for one client of a busy object. */
  shortest: number;
  longest: number;
}

export const PLAYERS: Pacing = { shortest: 1200, longest: 30_000 };
export const WATCHERS: Pacing = { shortest: 3000, longest: 60_000 };

/** Each of these adds the shortest interval once more. */
const CLIENTS_PER_STEP = 8;
const IDLE_MS_PER_STEP = 15_000;

/** Sets how long clients wait between polls: longer as more of them poll, and the longer nothing happens. */
export class Pace {
  /** When each recent poller was told to come back. Clients have no ids, so this is how they are counted. */
  private expected: number[] = [];

  constructor(private readonly pacing: Pacing) {}

  interval(idleMs: number, others = 0): number {
    const { shortest, longest } = this.pacing;
    const crowd = 1 + (this.expected.length + others) / CLIENTS_PER_STEP;
    return Math.round(Math.min(longest, shortest * crowd * (1 + idleMs / IDLE_MS_PER_STEP)));
  }

  /** Counts a poll, and gives the wait before that client's next. */
  poll(idleMs: number, others = 0): number {
    const now = Date.now();
    this.expected = this.expected.filter((time) => time > now).slice(-CLIENTS_PER_STEP * 32);
    const interval = this.interval(idleMs, others);
    this.expected.push(now + interval);
    return interval;
  }
}
