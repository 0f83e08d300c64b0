import "./offline.ts";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { parse } from "smol-toml";

export interface Serving {
  /** The folder that holds wrangler.toml and dist/. */
  root: string;
  host: string;
  port: number;
  data: string;
  unlimited: boolean;
}

/** The parts of wrangler.toml that a local run needs. */
interface Config {
  name: string;
  compatibility_date: string;
  assets: { directory: string; binding: string; not_found_handling: "404-page"; run_worker_first: string[] };
  vars: Record<string, string>;
  version_metadata: { binding: string };
  durable_objects: { bindings: { name: string; class_name: string }[] };
  ratelimits: { name: string; simple: { limit: number; period: 10 | 60 } }[];
}

/** Runs the built Worker in workerd as wrangler.toml describes it. An environment variable overrides a setting. */
export async function serve({ root, host, port, data, unlimited }: Serving): Promise<Miniflare> {
  const config = parse(await readFile(join(root, "wrangler.toml"), "utf8")) as unknown as Config;
  const script = await readFile(join(root, "dist/worker.js"), "utf8");
  const { assets, vars, durable_objects: objects } = config;
  const server = new Miniflare({
    name: config.name,
    host,
    port,
    cf: false,
    modules: [{ type: "ESModule", path: "worker.js", contents: script }],
    compatibilityDate: config.compatibility_date,
    bindings: {
      ...Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, process.env[name] ?? value])),
      [config.version_metadata.binding]: { id: createHash("sha256").update(script).digest("hex").slice(0, 12) },
      ...(unlimited && { UNLIMITED: "true" }),
    },
    durableObjects: Object.fromEntries(
      objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    durableObjectsPersist: data,
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    assets: {
      directory: join(root, assets.directory),
      binding: assets.binding,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: assets.run_worker_first } },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
  });
  await server.ready;
  return server;
}
