import { build } from "esbuild";
import type { Miniflare } from "miniflare";
import { WORKER } from "../scripts/build/service.ts";
import { scratchFolder } from "../scripts/launch.ts";
import { serve } from "../scripts/serve.ts";
import { type Asking, Client } from "./client.ts";
import { CLOCK_HEADER, type Stored, type Tally } from "./tally.ts";

/** Runs another Worker in the product's place, with the same bindings. */
export async function serveEntry(entry: string, port: number, data = scratchFolder()): Promise<Miniflare> {
  const { outputFiles } = await build({ ...WORKER, entryPoints: [entry], write: false });
  return serve({ root: ".", host: "127.0.0.1", port, data, unlimited: true, script: outputFiles[0]?.text });
}

/** The product in workerd, with a meter around it. */
export class Meter extends Client {
  /** Once this is set, the server lives by it instead of the real time. Only ever move it forward. */
  now: number | null = null;

  private constructor(
    url: string,
    readonly stop: () => Promise<void>,
  ) {
    super(url);
  }

  static async start(port: number, data?: string): Promise<Meter> {
    const server = await serveEntry("bench/workerd/metered.ts", port, data);
    return new Meter((await server.ready).origin, () => server.dispose());
  }

  override send(path: string, asking: Asking = {}): Promise<Response> {
    const clock: Asking["headers"] = this.now === null ? {} : { [CLOCK_HEADER]: String(this.now) };
    return super.send(path, { ...asking, headers: { ...asking.headers, ...clock } });
  }

  /** Gives the counts, and starts again from nothing. */
  tally(): Promise<Tally> {
    return this.call("/api/meter/tally");
  }

  /** Moves the simulated clock, fires the alarms on the way, and says when the next one is due. */
  advance(to: number): Promise<number | null> {
    this.now = to;
    return this.call("/api/meter/alarm");
  }

  /** Reads a match's own database, without waking the match or being counted. */
  stored(match: string, after = 0): Promise<Stored> {
    return this.call(`/api/meter/log?match=${match}&after=${after}`);
  }
}
