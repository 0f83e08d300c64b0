import { refuse } from "../wire/errors.ts";
import { LIMITS } from "../wire/limits.ts";

/** A token bucket for each sender, so that one who floods cannot crowd out the rest. It lives in memory only. */
export class Throttle {
  private readonly buckets = new Map<unknown, { left: number; at: number }>();

  constructor(private readonly off: boolean) {}

  take(sender: unknown): void {
    if (this.off) return;
    const now = Date.now();
    const { left, at } = this.buckets.get(sender) ?? { left: LIMITS.requestBurst, at: now };
    const available = Math.min(LIMITS.requestBurst, left + ((now - at) / 1000) * LIMITS.requestsPerSecond);
    if (available < 1) throw refuse("too-fast");
    this.buckets.set(sender, { left: available - 1, at: now });
  }
}
