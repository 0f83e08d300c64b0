import { DurableObject } from "cloudflare:workers";
import { LIMITS } from "../wire/limits.ts";
import type { Env } from "./env.ts";

const DAY_MS = 86_400_000;

/** One browser's saved seats. They come encrypted, under a key that is only in their link's fragment. */
export class Save extends DurableObject<Env> {
  read(): ArrayBuffer | undefined {
    return this.ctx.storage.kv.get("bytes");
  }

  async write(bytes: ArrayBuffer): Promise<void> {
    this.ctx.storage.kv.put("bytes", bytes);
    await this.ctx.storage.setAlarm(Date.now() + LIMITS.saveDays * DAY_MS);
  }

  erase(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }

  override alarm(): Promise<void> {
    return this.erase();
  }
}
