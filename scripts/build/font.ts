import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";

/** Every character that the Latin file has is among these. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());
/** Kerning, tabular figures and accents stay, and the names that give the licence. */
const KEPT = {
  targetFormat: "woff2" as const,
  keepFeatures: ["kern", "tnum", "mark", "ccmp"],
  preserveNameIds: [13, 14],
};

let trimmed: Promise<Buffer> | undefined;

/** The text font is a fifth of a first load, and a tenth of it is ligatures, fractions and other shapes of letters. */
export const trimmedFont: Plugin = {
  name: "font",
  setup(bundler) {
    bundler.onLoad({ filter: /outfit-latin-wght-normal\.woff2$/ }, async ({ path }) => {
      trimmed ??= readFile(path).then((font) => subsetFont(font, CHARACTERS, KEPT));
      return { contents: await trimmed, loader: "file" };
    });
  },
};
