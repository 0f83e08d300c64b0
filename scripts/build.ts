import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { brandBuild } from "./brand/sites.ts";
import { buildService } from "./build/service.ts";
import { buildSite } from "./build/site.ts";
import { checkForCloudflare, readSettings } from "./settings.ts";

// Cloudflare runs `prepare`, `build` and `deploy` in turn, and each of them comes here. Only the first builds.
const run = process.env.WORKERS_CI_BUILD_UUID;
const done = `dist/built-${run}`;

if (!run || !existsSync(done)) {
  const settings = readSettings(".");
  if (run) checkForCloudflare(settings);
  await rm("dist", { recursive: true, force: true });
  await Promise.all([buildSite(), buildService()]);
  await brandBuild(settings);
  if (run) await writeFile(done, "");
}
