import { cp, mkdir, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { PAGES } from "../../web/pages.ts";
import { headersFile } from "./headers.ts";
import { pageHtml } from "./html.tsx";
import { iconsByImporter } from "./icons.ts";
import { openApiDocument } from "./openapi.ts";
import { prerender } from "./prerender.ts";

const SITE = "dist/site";

const FOR_BROWSERS: BuildOptions = { bundle: true, minify: true, target: ["es2022", "safari16", "firefox121"] };

/** Gives each page an entry point that mounts it. */
const pageEntries: Plugin = {
  name: "pages",
  setup(bundler) {
    bundler.onResolve({ filter: /^page:/ }, ({ path }) => ({ path: path.slice("page:".length), namespace: "page" }));
    bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({
      contents: `import { mount } from "./shell/mount.tsx"; import Page from "./${path}"; mount(Page);`,
      resolveDir: "web",
    }));
  },
};

const address = (file: string): string => `/${relative(SITE, file)}`;

/** A script and everything that it imports before it can run. */
function scriptsOf(file: string, outputs: Metafile["outputs"], found = new Set<string>()): Set<string> {
  found.add(file);
  for (const { path, kind } of outputs[file]?.imports ?? []) {
    if (kind === "import-statement" && !found.has(path)) scriptsOf(path, outputs, found);
  }
  return found;
}

export async function buildSite(): Promise<void> {
  const [{ metafile }, bodies] = await Promise.all([
    build({
      ...FOR_BROWSERS,
      entryPoints: PAGES.map(({ path, module }) => ({ in: `page:${module}`, out: path.slice(1).replace("/", "-") })),
      outdir: `${SITE}/assets`,
      publicPath: "/assets",
      entryNames: "[name]-[hash]",
      format: "esm",
      splitting: true,
      metafile: true,
      loader: { ".woff2": "file", ".png": "file", ".svg": "file" },
      plugins: [pageEntries, iconsByImporter],
    }),
    prerender(PAGES.filter((page) => page.prerender)),
    build({ ...FOR_BROWSERS, entryPoints: { sw: "web/offline/worker/sw.ts" }, outdir: SITE }),
    build({ ...FOR_BROWSERS, entryPoints: { embed: "web/embed/script.ts" }, outdir: SITE }),
  ]);
  await cp("web/public", SITE, { recursive: true });
  await cp("docs/example", `${SITE}/example`, { recursive: true });
  await writeFile(`${SITE}/openapi.json`, JSON.stringify(openApiDocument()));
  await writeFile(`${SITE}/_headers`, headersFile());
  for (const [file, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
    const page = PAGES.find(({ module }) => entryPoint === `page:${module}`);
    if (!page || !cssBundle) continue;
    const scripts = [...scriptsOf(file, metafile.outputs)].map(address);
    await mkdir(dirname(SITE + page.path), { recursive: true });
    await writeFile(`${SITE}${page.path}.html`, pageHtml(page, scripts, address(cssBundle), bodies[page.path]));
  }
}
