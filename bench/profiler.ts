import { on, once } from "node:events";
import type { Profiler } from "node:inspector";
import type { Miniflare } from "miniflare";
import { WebSocket } from "ws";

const SAMPLE_EVERY_MICROSECONDS = 100;

async function ask<Result>(inspector: WebSocket, method: string, params = {}): Promise<Result> {
  inspector.send(JSON.stringify({ id: 1, method, params }));
  for await (const [data] of on(inspector, "message")) {
    const { id, result } = JSON.parse(String(data));
    if (id === 1) return result;
  }
  throw new Error("The inspector closed.");
}

/** V8's sampling profile of one Worker's isolate, while `work` goes on. */
export async function profileOf(
  server: Miniflare,
  worker: string,
  work: () => Promise<unknown>,
): Promise<Profiler.Profile> {
  const inspector = new WebSocket(new URL(`/core:user:${worker}`, await server.getInspectorURL()));
  await once(inspector, "open");
  await ask(inspector, "Profiler.enable");
  await ask(inspector, "Profiler.setSamplingInterval", { interval: SAMPLE_EVERY_MICROSECONDS });
  await ask(inspector, "Profiler.start");
  await work();
  const { profile } = await ask<Profiler.StopReturnType>(inspector, "Profiler.stop");
  inspector.terminate();
  return profile;
}
