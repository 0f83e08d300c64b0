import { createHash } from "node:crypto";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { build } from "esbuild";
import { DEFAULT_BRAND } from "../../common/brand.ts";
import { addressOf, BUILD_FILE, type SiteBuild } from "../../web/offline/build.ts";
import { PAGES } from "../../web/pages.ts";
import { NIGHT, writeAppIcons, writeManifest } from "../brand/app.ts";
import { entryOf } from "./chunks.ts";
import { headersFile } from "./headers.ts";
import { pageHtml } from "./html.tsx";
import { openApiDocument } from "./openapi.ts";
import { preloadsOf } from "./preloads.ts";
import { prerender } from "./prerender.ts";
import { BROWSERS, bundleScripts, loadableBy, neededBy, scriptOf, withRetriableImports } from "./scripts.ts";
import { bundleStyles } from "./styles.ts";

const SITE = "dist/site";

const address = (name: string): string => `/assets/${name}`;

export async function buildSite(): Promise<void> {
  const [bundles, styles, bodies] = await Promise.all([
    bundleScripts(),
    bundleStyles(),
    prerender(PAGES.filter((page) => page.prerender)),
    build({
      entryPoints: { sw: "web/offline/worker/sw.ts", embed: "web/embed/script.ts" },
      outdir: SITE,
      bundle: true,
      minify: true,
      target: BROWSERS,
      define: { OFFLINE_PAGES: JSON.stringify(PAGES.filter(({ offline }) => offline).map(addressOf)) },
    }),
  ]);
  await cp("web/public", SITE, { recursive: true });
  await writeManifest(SITE, DEFAULT_BRAND.name);
  await writeAppIcons(SITE, await readFile(`${SITE}/icon.svg`), NIGHT);
  await cp("docs/example", `${SITE}/example`, { recursive: true });
  await writeFile(`${SITE}/openapi.json`, JSON.stringify(openApiDocument()));
  await writeFile(`${SITE}/_headers`, headersFile());

  const assets = new Map<string, string | Uint8Array>();
  for (const { scripts } of bundles)
    for (const [name, script] of scripts) assets.set(name, withRetriableImports(script, scripts));
  for (const { fileName, source } of bundles.flatMap(({ workers }) => workers)) assets.set(fileName, source);
  for (const { path, contents } of styles.files) assets.set(basename(path), contents);
  await mkdir(`${SITE}/assets`, { recursive: true });
  for (const [name, contents] of assets) await writeFile(SITE + address(name), contents);

  const id = createHash("sha256")
    .update([...assets.keys()].sort().join())
    .digest("hex")
    .slice(0, 12);
  const parts: SiteBuild["parts"] = {};
  for (const { page, scripts } of bundles.flatMap(({ pages, scripts }) => pages.map((page) => ({ page, scripts })))) {
    const entry = scriptOf(entryOf(page), scripts);
    const [sheet = "", ...used] = styles.pages[page.path] ?? [];
    if (page.offline) {
      parts[addressOf(page)] = [...loadableBy(entry, scripts), sheet, ...used].map(address);
      for (const [view, module] of Object.entries(page.views ?? {}))
        parts[view] = loadableBy(scriptOf(resolve("web", module), scripts), scripts).map(address);
    }
    const files = {
      scripts: neededBy(entry, scripts).map(address),
      preloads: [...preloadsOf(page, scripts)].map(([name, openings]) => ({ script: address(name), openings })),
      styles: address(sheet),
      fonts: used.filter((name) => name.endsWith(".woff2")).map(address),
    };
    const html = pageHtml(page, id, files, bodies[page.path]);
    await mkdir(dirname(SITE + page.path), { recursive: true });
    await writeFile(`${SITE}${page.path}.html`, html);
  }
  await writeFile(SITE + BUILD_FILE, JSON.stringify({ id, parts } satisfies SiteBuild));
}
