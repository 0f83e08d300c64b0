import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Plugin } from "rolldown";
import type { Language } from "../../rules/game.ts";

const LANGUAGE = fileURLToPath(new URL("../../web/shell/language.ts", import.meta.url));
export const LANGUAGES: Language[] = ["en", "pt"];

/** Whether `module` is the texts that `declarer` reads in this language. */
export const isTextsIn = (language: Language, declarer: string, module: string): boolean =>
  module === declarer.replace(/ts$/, `${language}.ts`);

const DECLARATION = /^export const (\w+) = translated\(/m;

/**
 * Splits each module that declares texts in two: `x.ts` keeps only the function that reads them, and its English moves
 * to a module `x.en.ts` that is not on disk, the twin of `x.pt.ts`. Vitest uses this too.
 */
export function textsByLanguage(): Plugin {
  const english = new Map<string, string>();
  return {
    name: "texts",
    resolveId: { filter: { id: /\.en\.ts$/ }, handler: (id) => (english.has(id) ? id : null) },
    load: {
      filter: { id: /[\\/]web[\\/].*\.ts$/ },
      async handler(id) {
        if (english.has(id)) return english.get(id);
        const source = await readFile(id, "utf8");
        const name = source.match(DECLARATION)?.[1];
        if (!name) return null;
        const [en, pt] = [id.replace(/ts$/, "en.ts"), id.replace(/ts$/, "pt.ts")];
        english.set(en, source.replace(DECLARATION, "export default ("));
        return `
          import { textsOnDemand } from ${JSON.stringify(LANGUAGE)};
          export const ${name} = textsOnDemand({
            en: () => import(${JSON.stringify(en)}),
            pt: () => import(${JSON.stringify(pt)}),
          });`;
      },
    },
  };
}
