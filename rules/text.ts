import type { Language, Text } from "./game.ts";

export const inLanguage = (text: Text, language: Language): string =>
  typeof text === "string" ? text : text[language];

export const inEach = (write: (language: Language) => string): Text => ({ en: write("en"), pt: write("pt") });

/** The longest emoji has 15 code units. Only accents stacked without end need more. */
const UNITS_PER_CHARACTER = 16;

/** In characters as people count them, so that a flag or a family is one. */
export const lengthOf = (text: string): number =>
  Math.max([...new Intl.Segmenter().segment(text)].length, Math.ceil(text.length / UNITS_PER_CHARACTER));
