import { resolve } from "node:path";
import { openingKey } from "../../common/opening.ts";
import type { PageSpec } from "../../web/page.ts";
import { entryOf } from "./chunks.ts";
import { neededBy, type Scripts, scriptOf } from "./scripts.ts";
import { LANGUAGES } from "./texts.ts";

/** The scripts that a page may open with beyond its own, in the order of need, each with the openings that need it. */
export function preloadsOf(page: PageSpec, scripts: Scripts): Map<string, string[]> {
  const preloads = new Map<string, string[]>();
  if (!page.views) return preloads;
  const always = neededBy(scriptOf(entryOf(page), scripts), scripts);
  const views = Object.entries(page.views).map(([view, module]) => ({
    view,
    code: neededBy(scriptOf(resolve("web", module), scripts), scripts),
  }));
  for (const { view, code } of [{ view: undefined, code: [] }, ...views]) {
    for (const language of LANGUAGES) {
      const textsOf = (files: string[]): string[] =>
        files
          .flatMap((file) => scripts.get(file)?.dynamicImports ?? [])
          .filter((file) => scripts.get(file)?.name.endsWith(`.${language}`))
          .flatMap((file) => neededBy(file, scripts));
      for (const file of new Set([...textsOf(always), ...code, ...textsOf(code)])) {
        if (!always.includes(file)) preloads.set(file, [...(preloads.get(file) ?? []), openingKey(language, view)]);
      }
    }
  }
  return preloads;
}
