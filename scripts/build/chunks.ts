import { resolve } from "node:path";
import type { ChunkingContext, CodeSplittingGroup } from "rolldown";
import type { Language } from "../../rules/game.ts";
import type { PageSpec } from "../../web/page.ts";
import { reached } from "./graph.ts";
import { isTextsIn, LANGUAGES } from "./texts.ts";

/** The name of each module's script. The bundler places the modules that are left out. */
type Plan = Map<string, string>;

export const entryOf = ({ path }: PageSpec): string => `page:${path}`;

/** What a module needs before it can draw: its imports, and with a language, their texts. */
function neededBy(module: string, graph: ChunkingContext, language?: Language): Set<string> {
  return reached([module], (id) => {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    return [...importedIds, ...dynamicallyImportedIds.filter((later) => language && isTextsIn(language, id, later))];
  });
}

/**
 * A page that is bundled alone opens with at most three scripts and their three of texts, however many modules it gains:
 * - `page`: what it always needs, and what several of its views do;
 * - `<view>`: what only that view can lead to;
 * - `<view>-shared`: the rest of the view, so that a menu which uses a part of one game does not fetch the whole game.
 */
function planAlone(page: PageSpec, graph: ChunkingContext): Plan {
  const entry = entryOf(page);
  const views = Object.entries(page.views ?? {}).map(([name, module]) => ({ name, root: resolve("web", module) }));
  const needs = [{ name: "page", root: entry }, ...views].map(({ name, root }) => ({
    name,
    byLanguage: LANGUAGES.map((language) => neededBy(root, graph, language)),
    reachedWithout: reached([entry], (id) => {
      const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
      return [...importedIds, ...dynamicallyImportedIds].filter((next) => next !== root);
    }),
  }));
  const plan: Plan = new Map();
  for (const module of new Set(needs.flatMap(({ byLanguage }) => byLanguage.flatMap((needed) => [...needed])))) {
    const [user, ...others] = needs.filter(({ byLanguage }) => byLanguage.some((needed) => needed.has(module)));
    const ofOneView = user && user.name !== "page" && others.length === 0;
    const script = ofOneView ? user.name + (user.reachedWithout.has(module) ? "-shared" : "") : "page";
    const languages = LANGUAGES.filter((_, index) => needs.some(({ byLanguage }) => byLanguage[index]?.has(module)));
    plan.set(module, languages.length === 1 ? `${script}.${languages[0]}` : script);
  }
  return plan;
}

/** Pages that are bundled together share one script of what most of them need. */
function planTogether(pages: PageSpec[], graph: ChunkingContext): Plan {
  const needs = pages.map((page) => neededBy(entryOf(page), graph));
  const isCommon = (module: string): boolean => needs.filter((needed) => needed.has(module)).length > pages.length / 2;
  return new Map(needs.flatMap((needed) => [...needed].filter(isCommon).map((module) => [module, "shell"])));
}

/** Left alone, a bundler makes a script for each set of importers, and dozens of tiny scripts compress badly. */
export function groupsFor(pages: PageSpec[]): CodeSplittingGroup[] {
  const [first] = pages;
  let plan: Plan | undefined;
  const name = (module: string, graph: ChunkingContext): string | null => {
    plan ??= first?.views ? planAlone(first, graph) : planTogether(pages, graph);
    return plan.get(module) ?? null;
  };
  return [{ debugName: "planned", name, includeDependenciesRecursively: false }];
}
