import { coordinates } from "../../../rules/reload-ctf/hex.ts";
import type { Hex } from "../../../rules/reload-ctf/types.ts";

/** Gives whole numbers below a limit. They look random, but a hex always gives the same ones, on every screen. */
export function noiseOf(hex: Hex): (limit: number) => number {
  const [q, r] = coordinates(hex);
  let state = q * 7919 + r * 104729;
  return (limit) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 12) % limit;
  };
}
