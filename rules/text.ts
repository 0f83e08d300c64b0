import type { Language, Text } from "./game.ts";

export const inLanguage = (text: Text, language: Language): string =>
  typeof text === "string" ? text : text[language];
