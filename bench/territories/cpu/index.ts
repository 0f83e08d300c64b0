import type { Profiler } from "node:inspector";
import type { Miniflare, WorkerOptions } from "miniflare";
import { portAt, scratchFolder } from "../../../scripts/launch.ts";
import { serve } from "../../../scripts/serve.ts";
import { Client } from "../../client.ts";
import { profileOf } from "../../profiler.ts";
import { figure, median, table, verdict } from "../../report.ts";
import { ROUTES, type Visit } from "./routes.ts";
import { arrangeScene } from "./scene.ts";

const TARGET_MS = { warm: 3, cold: 10 };
const WARM_REQUESTS = 30;
const COLD_STARTS = 7;

const frontsOf = (route: number): string[] =>
  Array.from({ length: COLD_STARTS }, (_, start) => `front-${route}-${start}`);

/** A copy of the Worker in an isolate of its own, as on Cloudflare. The objects and the assets stay in the product's. */
function front(product: WorkerOptions, name: string): WorkerOptions {
  const scriptName = product.name as string;
  const objects = Object.entries(product.durableObjects as Record<string, { className: string }>);
  return {
    ...product,
    name,
    assets: undefined,
    serviceBindings: { ASSETS: scriptName },
    durableObjects: Object.fromEntries(objects.map(([binding, object]) => [binding, { ...object, scriptName }])),
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  };
}

async function profileAt(server: Miniflare, name: string, visit: Visit, times: number): Promise<Profiler.Profile> {
  const { origin } = await server.unsafeGetDirectURL(name);
  return profileOf(server, name, async () => {
    for (let count = 0; count < times; count++) await visit(origin);
  });
}

/**
 * V8 takes a sample only while the isolate is at work, in our code or the runtime's, so waiting is left out. The time that
 * a sample stands for is read from the cold starts, since a warm request has too few samples in a row.
 */
async function cpuOf(server: Miniflare, visit: Visit, names: string[]): Promise<{ cold: number; warm: number }> {
  const starts: Profiler.Profile[] = [];
  for (const name of names) starts.push(await profileAt(server, name, visit, 1));
  const sampleMs = median(starts.flatMap(({ timeDeltas = [] }) => timeDeltas)) / 1000;
  const timeOf = ({ samples = [] }: Profiler.Profile): number => samples.length * sampleMs;
  const warm = await profileAt(server, names[0] as string, visit, WARM_REQUESTS);
  return { cold: median(starts.map(timeOf)), warm: timeOf(warm) / WARM_REQUESTS };
}

/** The CPU time of the Worker itself for each route, without its objects', which have 30 s. */
export async function measureCpu(): Promise<string> {
  const server = await serve({
    root: ".",
    host: "127.0.0.1",
    port: portAt(0),
    inspectorPort: portAt(1),
    data: scratchFolder(),
    unlimited: true,
    beside: (product) => ROUTES.flatMap((_, route) => frontsOf(route).map((name) => front(product, name))),
  });
  const scene = await arrangeScene(new Client((await server.ready).origin));
  const lines = [["Route, with its largest input", "Cold, ms", "Warm, ms", "Under 10 and 3"]];
  for (const [route, [label, visitIn]] of ROUTES.entries()) {
    const { cold, warm } = await cpuOf(server, visitIn(scene), frontsOf(route));
    lines.push([label, figure(cold, 1), figure(warm, 1), verdict(cold < TARGET_MS.cold && warm < TARGET_MS.warm)]);
  }
  await server.dispose();
  return table(lines);
}
