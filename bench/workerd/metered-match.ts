import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../durable/env.ts";
import { LifeCycle } from "../../durable/lifecycle.ts";
import { Log } from "../../durable/match/log.ts";
import { Match as StoredMatch } from "../../durable/match/object.ts";
import { Match } from "../../worker/objects.ts";
import type { Stored } from "../tally.ts";
import { books, meterStorage } from "./books.ts";

/** Cloudflare drops an idle object from memory after this long. */
const HIBERNATES_AFTER_MS = 10_000;

type Methods = Record<string, (...values: unknown[]) => unknown>;

/** Stands where a match's object does, counts each way in, and passes it on to the real one. */
export class MeteredMatch extends DurableObject<Env> {
  private readonly unmetered = meterStorage(this.ctx);
  private match: Match | null = null;
  private starting: Promise<unknown> | undefined;
  private lastCall = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const block = ctx.blockConcurrencyWhile.bind(ctx);
    ctx.blockConcurrencyWhile = (work) => {
      const done = block(work);
      this.starting = done;
      return done;
    };
  }

  async pass(method: string, values: unknown[]): Promise<unknown> {
    books.tally[method.startsWith("webSocket") ? "socketMessages" : "objectCalls"]++;
    const slept = books.now !== null && books.now - this.lastCall >= HIBERNATES_AFTER_MS;
    this.lastCall = Date.now();
    if (!this.match || slept) {
      books.tally.wakes++;
      this.match = new Match(this.ctx, this.env);
      await this.starting;
    }
    return (this.match as unknown as Methods)[method]?.(...values);
  }

  /** Reads what is on disk, whatever the match holds in memory. */
  stored(after: number): Stored {
    const log = Log.open({ exec: this.unmetered } as SqlStorage) as Log;
    return { version: log.head.version, causes: log.causesAfter(after) };
  }
}

for (const method of [Match, StoredMatch, LifeCycle].flatMap(({ prototype }) =>
  Object.getOwnPropertyNames(prototype),
)) {
  if (method === "constructor") continue;
  (MeteredMatch.prototype as unknown as Methods)[method] = function (this: MeteredMatch, ...values) {
    return this.pass(method, values);
  };
}
