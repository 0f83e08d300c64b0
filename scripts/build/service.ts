import { type BuildOptions, build } from "esbuild";

export const WORKER = {
  bundle: true,
  format: "esm",
  target: "es2023",
  conditions: ["workerd", "browser"],
  external: ["cloudflare:*"],
} satisfies BuildOptions;

/** The Worker as one file, and the command that serves it on a laptop. `wrangler deploy` bundles its own. */
export async function buildService(): Promise<void> {
  await Promise.all([
    build({ ...WORKER, entryPoints: { worker: "worker/index.ts" }, outdir: "dist" }),
    build({
      entryPoints: { cli: "scripts/cli.ts" },
      outdir: "dist",
      bundle: true,
      format: "esm",
      platform: "node",
      packages: "external",
      banner: { js: "#!/usr/bin/env node" },
    }),
  ]);
}
