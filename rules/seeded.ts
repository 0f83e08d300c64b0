import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Random } from "./game.ts";

/** Repeatable randomness for tests, simulations and benchmarks. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump sets them apart.
  generator.jump();
  return (bound) => uniformInt(generator, 0, bound - 1);
}
