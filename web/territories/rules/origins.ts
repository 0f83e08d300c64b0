/** Where a rule comes from: the game's printed page on trumps, what that page implies, or us. */
export const ORIGINS = ["printed", "implied", "house"] as const;
export type Origin = (typeof ORIGINS)[number];
export type Rule = [origin: Origin, sentence: string];

const from =
  (origin: Origin) =>
  (sentence: string): Rule => [origin, sentence];

export const printed = from("printed");
export const implied = from("implied");
export const house = from("house");
