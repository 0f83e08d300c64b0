import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "esbuild";

const FOLDER = join(dirname(createRequire(import.meta.url).resolve("lucide/package.json")), "dist/esm");

/**
 * Gives each importer of `lucide` an index of only the icons that it names. Through the package's own index, esbuild
 * puts every icon used anywhere on the site into one chunk, which every page then loads.
 */
export const iconsByImporter: Plugin = {
  name: "icons",
  async setup(bundler) {
    const index = await readFile(join(FOLDER, "lucide.mjs"), "utf8");
    bundler.onResolve({ filter: /^lucide$/ }, ({ importer }) => ({ path: importer, namespace: "icons" }));
    bundler.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const names = new Set((await readFile(path, "utf8")).match(/{([^}]*)} from "lucide"/)?.[1]?.match(/\w+/g));
      const lines = index
        .split("\n")
        .filter((line) => line.match(/(?<=default as )\w+/g)?.some((name) => names.has(name)));
      return { contents: lines.join("\n"), resolveDir: FOLDER };
    });
  },
};
