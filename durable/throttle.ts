import { refuse } from "../wire/errors.ts";
import { LIMITS } from "../wire/limits.ts";

type Bucket = { left: number; at: number };

/** A token bucket for each sender, so that one who floods cannot crowd out the rest. It lives in memory only. */
export class Throttle {
  private readonly byName = new Map<string | number | WebSocket, Bucket>();
  private readonly bySocket = new WeakMap<WebSocket, Bucket>();

  constructor(private readonly off: boolean) {}

  /** Someone without a token is known only by their socket. */
  take(sender: string | number | WebSocket): void {
    if (this.off) return;
    const buckets = (typeof sender === "object" ? this.bySocket : this.byName) as typeof this.byName;
    const now = Date.now();
    const { left, at } = buckets.get(sender) ?? { left: LIMITS.requestBurst, at: now };
    const available = Math.min(LIMITS.requestBurst, left + ((now - at) / 1000) * LIMITS.requestsPerSecond);
    if (available < 1) throw refuse("too-fast");
    buckets.set(sender, { left: available - 1, at: now });
  }
}
