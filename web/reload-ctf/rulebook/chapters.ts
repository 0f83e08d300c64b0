export const ORIGINS = ["published", "base", "house"] as const;
export type Origin = (typeof ORIGINS)[number];

/** In a rule's text, `*stars*` set a term in bold. */
export type Rule = [origin: Origin, text: string];

export const CHAPTER_IDS = [
  "setup",
  "dice",
  "turn",
  "actions",
  "free",
  "flags",
  "injuries",
  "ranged",
  "close",
  "reload",
  "island",
  "building",
  "fame",
  "ending",
  "characters",
  "cards",
  "finePrint",
] as const;
export type ChapterId = (typeof CHAPTER_IDS)[number];

export type Chapters = Record<ChapterId, { title: string; rules: Rule[] }>;
