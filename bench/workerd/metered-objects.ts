import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../durable/env.ts";
import { Log } from "../../durable/match/log.ts";
import * as product from "../../worker/objects.ts";
import type { Stored } from "../tally.ts";
import { books, meterStorage } from "./books.ts";

/** Cloudflare drops an idle object from memory after this long. */
const HIBERNATES_AFTER_MS = 10_000;

type Methods = Record<string, (...values: unknown[]) => unknown>;
type Real = new (ctx: DurableObjectState, env: Env) => object;

/** Stands where one of the product's objects does, counts each way in, and passes it on to the real one. */
export abstract class Metered extends DurableObject<Env> {
  protected abstract readonly Real: Real;
  protected readonly unmetered = meterStorage(this.ctx);
  private real: object | null = null;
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
    if (!this.real || slept) {
      books.tally.wakes++;
      this.real = new this.Real(this.ctx, this.env);
      await this.starting;
    }
    return (this.real as Methods)[method]?.(...values);
  }
}

export class Match extends Metered {
  protected readonly Real = product.Match;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    books.bindings.set(ctx.id.toString(), "MATCHES");
  }

  /** Reads what is on disk, whatever the match holds in memory. */
  stored(after: number): Stored {
    const log = Log.open({ exec: this.unmetered } as SqlStorage) as Log;
    return { version: log.head.version, causes: log.causesAfter(after) };
  }
}

export class Tournament extends Metered {
  protected readonly Real = product.Tournament;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    books.bindings.set(ctx.id.toString(), "EVENTS");
  }
}

function methodsOf(prototype: object): string[] {
  if (prototype === DurableObject.prototype) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
  return [...own, ...methodsOf(Object.getPrototypeOf(prototype))];
}

for (const method of [product.Match, product.Tournament].flatMap(({ prototype }) => methodsOf(prototype))) {
  (Metered.prototype as unknown as Methods)[method] = function (this: Metered, ...values) {
    return this.pass(method, values);
  };
}
