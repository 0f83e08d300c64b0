import { basename, dirname, resolve } from "node:path";
import { build, type ChunkingContext, type CodeSplittingGroup, type OutputChunk, type Plugin } from "rolldown";
import { LISTINGS } from "../../web/games.ts";
import { addressOf } from "../../web/offline/build.ts";
import type { PageSpec } from "../../web/page.ts";
import { PAGES } from "../../web/pages.ts";
import { inlineIcons } from "./icons.ts";
import { textsByLanguage } from "./texts.ts";

export const BROWSERS = ["es2022", "safari16", "firefox121"];

/** The site's scripts, by file name. */
export type Scripts = Map<string, OutputChunk>;

const MOUNT = resolve("web/shell/mount.tsx");
const MATCH_PAGE = resolve("web/match/MatchPage.tsx");

export const nameOf = ({ path }: PageSpec): string => path.slice(1).replace("/", "-");

/** Gives each page an entry point that mounts it. */
const pageEntries: Plugin = {
  name: "pages",
  resolveId: { filter: { id: /^page:/ }, handler: (id) => id },
  load: {
    filter: { id: /^page:/ },
    handler(id) {
      const page = PAGES.find(({ path }) => id === `page:${path}`) as PageSpec;
      return `
        import { mount } from ${JSON.stringify(MOUNT)};
        import Page from ${JSON.stringify(resolve("web", page.module))};
        mount(Page, ${JSON.stringify(page.offline && addressOf(page))});`;
    },
  },
};

function reached<Item>(from: Item[], next: (item: Item) => Item[]): Set<Item> {
  const found = new Set(from);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

const gameOfScreen = (module: string | null): string | undefined =>
  module?.match(/[\\/]web[\\/]([\w-]+)[\\/]screen\.tsx$/)?.[1];

/** The match page, and whatever all the games' screens have in common. */
function neededByEveryMatch(graph: ChunkingContext): Set<string> {
  const from = (...modules: string[]): Set<string> =>
    reached(modules, (id) => graph.getModuleInfo(id)?.importedIds ?? []);
  const screens = LISTINGS.map(({ id }) => from(resolve("web", id, "screen.tsx")));
  const shared = [...(screens[0] ?? [])].filter((module) => screens.every((screen) => screen.has(module)));
  return from(MOUNT, MATCH_PAGE, ...shared);
}

/**
 * Left alone, a bundler makes a script for each set of pages that share a module, and dozens of tiny scripts compress
 * badly. So what every match needs comes in two: `match` for its own folder, and `shell` for the rest.
 */
function firstLoad(): CodeSplittingGroup[] {
  let needed: Set<string> | undefined;
  const group = (name: string, test: (module: string) => boolean): CodeSplittingGroup => ({
    debugName: name,
    test,
    name(module, graph) {
      needed ??= neededByEveryMatch(graph);
      return needed.has(module) ? name : null;
    },
  });
  // A group takes along whatever it imports, so the one that imports nothing of the other goes first.
  return [group("shell", (module) => !module.startsWith(dirname(MATCH_PAGE))), group("match", () => true)];
}

export async function bundleScripts(): Promise<Scripts> {
  const { output } = await build({
    input: Object.fromEntries(PAGES.map((page) => [nameOf(page), `page:${page.path}`])),
    plugins: [pageEntries, inlineIcons, textsByLanguage()],
    moduleTypes: { ".css": "empty" },
    transform: { target: BROWSERS },
    preserveEntrySignatures: false,
    checks: { pluginTimings: false },
    write: false,
    output: {
      minify: true,
      comments: { legal: true },
      entryFileNames: "[name]-[hash].js",
      codeSplitting: { groups: firstLoad() },
    },
  });
  return new Map(output.filter((file) => file.type === "chunk").map((script) => [script.fileName, script]));
}

/** The game whose screen this is. */
export const gameOf = (script?: OutputChunk): string | undefined => script?.moduleIds.map(gameOfScreen).find(Boolean);

/** A script and everything that it imports before it can run. */
export const neededBy = (file: string, scripts: Scripts): string[] => [
  ...reached([file], (name) => scripts.get(name)?.imports ?? []),
];

/** Any page with a listing can reach these, but few load them, so a page's offline copy leaves them out. */
const isApart = (script?: OutputChunk): boolean =>
  gameOf(script) !== undefined || script?.moduleIds.some((id) => /[\\/]event[\\/]form\.tsx$/.test(id)) === true;

/** Everything that a script may ever load, short of a game's screen and its form for an event. */
export const loadableBy = (file: string, scripts: Scripts): string[] => [
  ...reached([file], (name) => {
    const { imports = [], dynamicImports = [] } = scripts.get(name) ?? {};
    return [...imports, ...dynamicImports.filter((later) => !isApart(scripts.get(later)))];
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
