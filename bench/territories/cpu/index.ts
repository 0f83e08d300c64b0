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
const WARM_REQUESTS = 15;
const COLD_STARTS = 3;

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

/** V8 takes a sample only while the isolate is at work, in our code or the runtime's, so waiting is left out. */
function medianMilliseconds(profiles: Profiler.Profile[]): number {
  const interval = median(profiles.flatMap(({ timeDeltas = [] }) => timeDeltas));
  return (median(profiles.map(({ samples = [] }) => samples.length)) * interval) / 1000;
}

/** One request to each of these Workers in turn. */
async function cpuOf(server: Miniflare, visit: Visit, names: string[]): Promise<number> {
  const profiles: Profiler.Profile[] = [];
  for (const name of names) {
    const { origin } = await server.unsafeGetDirectURL(name);
    profiles.push(await profileOf(server, name, () => visit(origin)));
  }
  return medianMilliseconds(profiles);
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
    const visit = visitIn(scene);
    const cold = await cpuOf(server, visit, frontsOf(route));
    const warm = await cpuOf(server, visit, Array(WARM_REQUESTS).fill(frontsOf(route)[0]));
    lines.push([label, figure(cold, 1), figure(warm, 1), verdict(cold < TARGET_MS.cold && warm < TARGET_MS.warm)]);
  }
  await server.dispose();
  return table(lines);
}
