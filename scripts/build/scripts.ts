import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { build, type OutputAsset, type OutputChunk, type Plugin } from "rolldown";
import { addressOf } from "../../web/offline/build.ts";
import type { PageSpec } from "../../web/page.ts";
import { PAGES } from "../../web/pages.ts";
import { entryOf, groupsFor } from "./chunks.ts";
import { fewerEncodings } from "./encodings.ts";
import { reached } from "./graph.ts";
import { inlineIcons } from "./icons.ts";
import { textsByLanguage } from "./texts.ts";
import { webWorkers } from "./workers.ts";

export const BROWSERS = ["es2022", "safari16", "firefox121"];

/** A bundle's scripts, by file name. */
export type Scripts = Map<string, OutputChunk>;

export interface Bundle {
  pages: PageSpec[];
  scripts: Scripts;
  workers: OutputAsset[];
}

const MOUNT = resolve("web/shell/mount.tsx");

export const nameOf = ({ path }: PageSpec): string => path.slice(1).replace("/", "-");

/** Gives each page an entry point that mounts it. A page with views asks for its offline copy once one has loaded. */
const pageEntries: Plugin = {
  name: "pages",
  resolveId: { filter: { id: /^page:/ }, handler: (id) => id },
  load: {
    filter: { id: /^page:/ },
    handler(id) {
      const page = PAGES.find((one) => id === entryOf(one)) as PageSpec;
      return `
        import { mount } from ${JSON.stringify(MOUNT)};
        import Page from ${JSON.stringify(resolve("web", page.module))};
        mount(Page, ${JSON.stringify(page.offline && !page.views ? addressOf(page) : undefined)});`;
    },
  },
};

/** `import text from "./file?raw"`, as Vitest understands it. */
const rawFiles: Plugin = {
  name: "raw",
  load: {
    filter: { id: /\?raw$/ },
    handler: async (id) => ({ code: await readFile(id.replace("?raw", ""), "utf8"), moduleType: "text" }),
  },
};

/**
 * A listing leads to all of its game, and nearly every page imports the listings. A page with views uses only those
 * parts, and no other page uses a game's screen.
 */
export function isUnused(page: PageSpec, importer: string, path: string): boolean {
  if (basename(importer) !== "listing.ts") return false;
  const module = resolve(dirname(importer), path);
  if (!page.views) return basename(module) === "screen.tsx";
  return ![...Object.values(page.views), ...(page.alsoLoads ?? [])].some((view) => resolve("web", view) === module);
}

async function bundle(pages: PageSpec[]): Promise<Bundle> {
  const withoutUnused: Plugin = {
    name: "unused",
    resolveDynamicImport: (path, importer = "") =>
      pages.every((page) => isUnused(page, importer, path)) ? { id: "unused", external: true } : null,
  };
  const { output } = await build({
    input: Object.fromEntries(pages.map((page) => [nameOf(page), entryOf(page)])),
    plugins: [
      pageEntries,
      withoutUnused,
      rawFiles,
      inlineIcons,
      fewerEncodings,
      textsByLanguage(),
      webWorkers(BROWSERS),
    ],
    moduleTypes: { ".css": "empty" },
    transform: { target: BROWSERS },
    preserveEntrySignatures: false,
    checks: { pluginTimings: false },
    write: false,
    output: {
      minify: true,
      comments: { legal: true },
      entryFileNames: "[name]-[hash].js",
      codeSplitting: { groups: groupsFor(pages) },
    },
  });
  const scripts = output.filter((file) => file.type === "chunk");
  const workers = output.filter((file) => file.type === "asset");
  return { pages, scripts: new Map(scripts.map((script) => [script.fileName, script])), workers };
}

/** Each page with views is bundled alone, so that what other pages import cannot split or swell its scripts. */
export const PAGE_GROUPS = [
  PAGES.filter(({ views }) => !views),
  ...PAGES.filter(({ views }) => views).map((page) => [page]),
];

export const bundleScripts = (): Promise<Bundle[]> => Promise.all(PAGE_GROUPS.map(bundle));

/** The file that a module ended up in. */
export function scriptOf(module: string, scripts: Scripts): string {
  const all = [...scripts.values()];
  const script =
    all.find(({ facadeModuleId }) => facadeModuleId === module) ??
    all.find(({ moduleIds }) => moduleIds.includes(module));
  if (!script) throw new Error(`No script holds ${module}.`);
  return script.fileName;
}

/** A script and everything that it imports before it can run. */
export const neededBy = (file: string, scripts: Scripts): string[] => [
  ...reached([file], (name) => scripts.get(name)?.imports ?? []),
];

/** Few of those who can reach a game's screen or its form for an event load it, so an offline copy leaves them out. */
const isApart = (script: OutputChunk): boolean =>
  script.moduleIds.some((id) => /[\\/]web[\\/][\w-]+[\\/](screen|event[\\/]form)\.tsx$/.test(id));

/** Everything that a script may ever load, short of a game's screen and its form for an event. */
export const loadableBy = (file: string, scripts: Scripts): string[] => [
  ...reached([file], (name) => {
    const { imports = [], dynamicImports = [] } = scripts.get(name) ?? {};
    const later = dynamicImports.flatMap((other) => scripts.get(other) ?? []).filter((script) => !isApart(script));
    return [...imports, ...later.map(({ fileName }) => fileName)];
  }),
];

/** Turns each `import()` in a script into a call of `importScript` (web/shell/scripts.ts), which can be retried. */
export function withRetriableImports({ fileName, code }: OutputChunk, scripts: Scripts): string {
  const loaded = neededBy(fileName, scripts);
  return code.replace(/\bimport\(["`]\.\/([\w.-]+\.js)["`]\)/g, (_, target) => {
    const needed = neededBy(target, scripts).filter((script) => script === target || !loaded.includes(script));
    return `importScript(${needed.map((script) => JSON.stringify(basename(script, ".js")))})`;
  });
}
