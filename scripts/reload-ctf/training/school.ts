import { PLAYERS } from "../../../rules/reload-ctf/bot/index.ts";
import type { Network } from "../../../rules/reload-ctf/bot/network.ts";
import { seeded } from "../../../rules/seeded.ts";
import type { Series } from "../../../rules/series.ts";
import { blankNetwork, fit, lessonsOf } from "./fit.ts";
import { quickExpert, type Sample, samplesOf, variedSetup } from "./self-play.ts";

export interface Schooling {
  /** The matches of each generation. The first is between Normal bots, and each other is played by what was last learnt. */
  generations: number[];
  /** Only so many of the latest matches are learnt from. The oldest third is always forgotten, as early play is poor. */
  memory: number;
}

export const SCHOOLING: Schooling = {
  generations: [3000, 1000, 1000, 1500, 1500, 2000, 2500, 3000, 3500, 4000],
  memory: 15_000,
};

const UNITS = 20;
const LAPSES = 20;
/** The rate of each pass over the memory. Targets are worked out afresh before each. */
const RATES = [0.004, 0.004, 0.004, 0.003, 0.002, 0.001];
const DECIMALS = 3;

export const matchesIn = ({ generations }: Schooling): number => generations.reduce((sum, matches) => sum + matches);

/** The same schooling gives the same weights. */
export function train({ generations, memory }: Schooling, tick: Series["tick"]): Network {
  const random = seeded(0);
  let network: Network | undefined;
  let matches: Sample[][] = [];
  let seed = 0;
  for (const size of generations) {
    for (let match = 0; match < size; match++, tick()) {
      seed++;
      matches.push(samplesOf(variedSetup(seed), network ? quickExpert(network) : PLAYERS.normal, seed, LAPSES));
    }
    matches = matches.slice(-Math.min(memory, Math.max(size, Math.ceil((seed * 2) / 3))));
    const learner =
      network ?? blankNetwork(matches[0]?.[0]?.inputs.length ?? 0, UNITS, () => (random(201) - 100) / 1000);
    for (const rate of RATES)
      fit(
        learner,
        matches.flatMap((match) => lessonsOf(learner, match)),
        rate,
        random,
      );
    network = learner;
  }
  return JSON.parse(
    JSON.stringify(network, (_, value) => (typeof value === "number" ? +value.toFixed(DECIMALS) : value)),
  );
}
