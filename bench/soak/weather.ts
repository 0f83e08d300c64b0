import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../../rules/seeded.ts";

/** Chances in 100, for each request or frame. */
const CHANCES = { delayed: 15, dropped: 5, unanswered: 5, repeated: 10, "repeated late": 5, deafened: 1 };
const LONGEST_DELAY_MS = 1500;

type Mishap = keyof typeof CHANCES;

/** What a bad network does to the soak's clients, and how often it has. */
export class Weather {
  calm = false;
  readonly random = seeded(Date.now() % 2 ** 31);
  readonly counts = new Map<Mishap, number>();

  strikes(mishap: Mishap): boolean {
    if (this.calm || this.random(100) >= CHANCES[mishap]) return false;
    this.counts.set(mishap, (this.counts.get(mishap) ?? 0) + 1);
    return true;
  }

  pause(longest = LONGEST_DELAY_MS): Promise<void> {
    return sleep(this.random(longest));
  }

  /** Holds a message up now and then, and says whether it gets through. */
  async carries(): Promise<boolean> {
    if (this.strikes("delayed")) await this.pause();
    return !this.strikes("dropped");
  }
}
