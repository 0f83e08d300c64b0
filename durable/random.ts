import type { Random } from "../rules/game.ts";

const RANGE = 2 ** 32;
const word = new Uint32Array(1);

/** Draws again past the last whole multiple of `bound`, so that every outcome is equally likely. */
export const random: Random = (bound) => {
  const [value = 0] = crypto.getRandomValues(word);
  return value >= RANGE - (RANGE % bound) ? random(bound) : value % bound;
};
