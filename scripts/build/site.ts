import { createHash } from "node:crypto";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, relative } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { addressOf, BUILD_FILE, type SiteBuild } from "../../web/offline/build.ts";
import { PAGES } from "../../web/pages.ts";
import { filesOf, gameOf, scriptsOf, withRetriableImports } from "./chunks.ts";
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
    bundler.onLoad({ filter: /./, namespace: "page" }, ({ path }) => {
      const page = PAGES.find(({ module }) => module === path);
      const kept = JSON.stringify(page?.offline && addressOf(page));
      return {
        contents: `import { mount } from "./shell/mount.tsx"; import Page from "./${path}"; mount(Page, ${kept});`,
        resolveDir: "web",
      };
    });
  },
};

const address = (file: string): string => `/${relative(SITE, file)}`;

export async function buildSite(): Promise<void> {
  const [{ metafile, outputFiles }, bodies] = await Promise.all([
    build({
      ...FOR_BROWSERS,
      entryPoints: PAGES.map(({ path, module }) => ({ in: `page:${module}`, out: path.slice(1).replace("/", "-") })),
      outdir: `${SITE}/assets`,
      publicPath: "/assets",
      entryNames: "[name]-[hash]",
      format: "esm",
      splitting: true,
      metafile: true,
      write: false,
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
  const { outputs } = metafile;
  await mkdir(`${SITE}/assets`, { recursive: true });
  for (const { path, text, contents } of outputFiles) {
    const file = `${SITE}/assets/${basename(path)}`;
    await writeFile(file, file.endsWith(".js") ? withRetriableImports(file, text, outputs) : contents);
  }
  const id = createHash("sha256").update(Object.keys(outputs).sort().join()).digest("hex").slice(0, 12);
  const parts: SiteBuild["parts"] = {};
  for (const [file, { entryPoint, cssBundle }] of Object.entries(outputs)) {
    const game = gameOf(file, outputs);
    if (game) parts[game] = [...filesOf(file, outputs)].map(address);
    const page = PAGES.find(({ module }) => entryPoint === `page:${module}`);
    if (!page || !cssBundle) continue;
    if (page.offline) parts[addressOf(page)] = [...filesOf(file, outputs), ...filesOf(cssBundle, outputs)].map(address);
    const scripts = [...scriptsOf(file, outputs)].map(address);
    await mkdir(dirname(SITE + page.path), { recursive: true });
    await writeFile(`${SITE}${page.path}.html`, pageHtml(page, id, scripts, address(cssBundle), bodies[page.path]));
  }
  await writeFile(SITE + BUILD_FILE, JSON.stringify({ id, parts } satisfies SiteBuild));
}
