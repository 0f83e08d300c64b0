import { createHash } from "node:crypto";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { build } from "esbuild";
import { addressOf, BUILD_FILE, type SiteBuild } from "../../web/offline/build.ts";
import { PAGES } from "../../web/pages.ts";
import { headersFile } from "./headers.ts";
import { pageHtml } from "./html.tsx";
import { openApiDocument } from "./openapi.ts";
import { prerender } from "./prerender.ts";
import { BROWSERS, bundleScripts, gameOf, loadableBy, neededBy, withRetriableImports } from "./scripts.ts";
import { bundleStyles } from "./styles.ts";

const SITE = "dist/site";

const address = (name: string): string => `/assets/${name}`;

export async function buildSite(): Promise<void> {
  const [scripts, styles, bodies] = await Promise.all([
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
  await cp("docs/example", `${SITE}/example`, { recursive: true });
  await writeFile(`${SITE}/openapi.json`, JSON.stringify(openApiDocument()));
  await writeFile(`${SITE}/_headers`, headersFile());

  const assets = new Map<string, string | Uint8Array>();
  for (const [name, script] of scripts) assets.set(name, withRetriableImports(script, scripts));
  for (const { path, contents } of styles.files) assets.set(basename(path), contents);
  await mkdir(`${SITE}/assets`, { recursive: true });
  for (const [name, contents] of assets) await writeFile(SITE + address(name), contents);

  const id = createHash("sha256")
    .update([...assets.keys()].sort().join())
    .digest("hex")
    .slice(0, 12);
  const parts: SiteBuild["parts"] = {};
  for (const [name, script] of scripts) {
    const game = gameOf(script);
    if (game) parts[game] = loadableBy(name, scripts).map(address);
    const page = PAGES.find(({ path }) => script.facadeModuleId === `page:${path}`);
    if (!page) continue;
    const [sheet = "", ...used] = styles.pages[page.path] ?? [];
    if (page.offline) parts[addressOf(page)] = [...loadableBy(name, scripts), sheet, ...used].map(address);
    const html = pageHtml(page, id, neededBy(name, scripts).map(address), address(sheet), bodies[page.path]);
    await mkdir(dirname(SITE + page.path), { recursive: true });
    await writeFile(`${SITE}${page.path}.html`, html);
  }
  await writeFile(SITE + BUILD_FILE, JSON.stringify({ id, parts } satisfies SiteBuild));
}
