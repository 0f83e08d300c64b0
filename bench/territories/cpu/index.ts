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
const REQUESTS = { warming: 10, warm: 20 };
/** Each has an isolate of its own, and the median is reported. */
const COLD_STARTS = 3;

const frontName = (route: number, start: number): string => `front-${route}-${start}`;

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

/** V8 takes a sample only while the isolate is at work, in our code or the runtime's, so waiting is left out. */
const millisecondsIn = ({ samples = [], timeDeltas = [] }: Profiler.Profile): number =>
  (samples.length * median(timeDeltas)) / 1000;

async function cpuOf(server: Miniflare, name: string, visit: Visit, requests: number): Promise<number> {
  const { origin } = await server.unsafeGetDirectURL(name);
  const profile = await profileOf(server, name, async () => {
    for (let count = 0; count < requests; count++) await visit(origin);
  });
  return millisecondsIn(profile) / requests;
}

/** The CPU time of the Worker itself for each route, without its objects', which have 30 s. */
export async function measureCpu(): Promise<string> {
  const starts = Array.from({ length: COLD_STARTS }, (_, start) => start);
  const server = await serve({
    root: ".",
    host: "127.0.0.1",
    port: portAt(0),
    inspectorPort: portAt(1),
    data: scratchFolder(),
    unlimited: true,
    beside: (product) => ROUTES.flatMap((_, route) => starts.map((start) => front(product, frontName(route, start)))),
  });
  const scene = await arrangeScene(new Client((await server.ready).origin));
  const lines = [["Route, with its largest input", "Cold, ms", "Warm, ms", "Under 10 and 3"]];
  for (const [route, [label, visitIn]] of ROUTES.entries()) {
    const visit = visitIn(scene);
    const colds: number[] = [];
    for (const start of starts) colds.push(await cpuOf(server, frontName(route, start), visit, 1));
    await cpuOf(server, frontName(route, 0), visit, REQUESTS.warming);
    const [cold, warm] = [median(colds), await cpuOf(server, frontName(route, 0), visit, REQUESTS.warm)];
    lines.push([label, figure(cold, 1), figure(warm, 1), verdict(cold < TARGET_MS.cold && warm < TARGET_MS.warm)]);
  }
  await server.dispose();
  return table(lines);
}
