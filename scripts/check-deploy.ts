// Has Wrangler write the bundle that it would upload, serves that on loopback, and runs `bandeira verify` against it.
import "./offline.ts";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { portAt, scratchFolder } from "./launch.ts";
import { serve } from "./serve.ts";

const bundle = scratchFolder();
execFileSync("npm", ["run", "-s", "deploy", "--", "--dry-run", "--outdir", bundle], { stdio: "inherit" });
const script = readFileSync(join(bundle, "index.js"), "utf8");
const server = await serve({
  root: ".",
  host: "127.0.0.1",
  port: portAt(0),
  data: scratchFolder(),
  unlimited: false,
  script,
});
const verify = spawn(process.execPath, ["dist/cli.js", "verify", (await server.ready).origin], { stdio: "inherit" });
const [status] = await once(verify, "exit");
await server.dispose();
process.exit(status ?? 1);
