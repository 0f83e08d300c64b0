import "./offline.ts";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare, WorkerOptions } from "miniflare";
import { siteFor } from "./brand/sites.ts";
import { claimFolder, damagedAlarms } from "./data-folder.ts";
import { readConfig, readSettings } from "./settings.ts";

export interface Serving {
  /** The folder that holds wrangler.toml and dist/. */
  root: string;
  host: string;
  port: number;
  data: string;
  unlimited: boolean;
  /** A bundled Worker to run in place of dist/worker.js. */
  script?: string;
  /** Opens V8's inspector on loopback, for a profile. */
  inspectorPort?: number;
  /** More Workers for the same workerd, given the product's own. */
  beside?: (product: WorkerOptions) => WorkerOptions[];
  /** Called when workerd has stopped, whatever the reason. */
  onStop?: () => void;
}

/** The parts of wrangler.toml that a local run needs. */
interface Config {
  name: string;
  compatibility_date: string;
  assets: { binding: string; not_found_handling: "none"; run_worker_first: string[] };
  version_metadata: { binding: string };
  durable_objects: { bindings: { name: string; class_name: string }[] };
  ratelimits: { name: string; simple: { limit: number; period: 10 | 60 } }[];
}

/** workerd's own account of a port that it cannot have is a stack trace, so the port is tried here first. */
async function checkPort(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new Error(`Port ${port} is already in use. Choose another with --port.`);
    if (code === "EACCES") throw new Error(`This user may not listen on port ${port}. Choose another with --port.`);
    throw new Error(`"${host}" is not an address of this computer (${code}). --host 0.0.0.0 listens on all of them.`);
  }
  await once(probe.close(), "close");
}

/** Runs the built Worker in workerd as wrangler.toml describes it. An environment variable overrides a setting. */
export async function serve(serving: Serving): Promise<Miniflare> {
  const { root, host, port, data, unlimited, onStop = () => {} } = serving;
  const settings = readSettings(root, process.env);
  await checkPort(host, port);
  const release = await claimFolder(data);
  const config = readConfig(root) as unknown as Config;
  const script = serving.script ?? (await readFile(join(root, "dist/worker.js"), "utf8"));
  const { assets, durable_objects: objects } = config;
  const product: WorkerOptions = {
    name: config.name,
    modules: [{ type: "ESModule", path: "worker.js", contents: script }],
    compatibilityDate: config.compatibility_date,
    bindings: {
      CREATE_PASSPHRASE: process.env.CREATE_PASSPHRASE ?? "",
      ...settings,
      [config.version_metadata.binding]: { id: createHash("sha256").update(script).digest("hex").slice(0, 12) },
      LAPTOP: "true",
      ...(unlimited && { UNLIMITED: "true" }),
    },
    durableObjects: Object.fromEntries(
      objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    assets: {
      directory: await siteFor(root, data, settings),
      binding: assets.binding,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: assets.run_worker_first } },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
  };
  // It is slow to load, and `--help` or a wrong flag should not wait for it.
  const { Miniflare } = await import("miniflare");
  let sqliteFailed = false;
  const server = new Miniflare({
    durableObjectsPersist: data,
    host,
    port,
    inspectorPort: serving.inspectorPort,
    cf: false,
    handleRuntimeStdio(output: Readable, errors: Readable) {
      output.on("end", release).on("end", onStop).pipe(process.stdout);
      errors.on("data", (text) => (sqliteFailed ||= /SQLITE_(CORRUPT|NOTADB)/.test(text))).pipe(process.stderr);
    },
    workers: [product, ...(serving.beside?.(product) ?? [])],
  });
  await server.ready.catch((error) => {
    throw sqliteFailed ? damagedAlarms(data) : error;
  });
  return server;
}
