import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { MODEL } from "../../rules/reload-ctf/bot/chance.ts";
import { PLAYERS, type Player } from "../../rules/reload-ctf/bot/index.ts";
import type { Network } from "../../rules/reload-ctf/bot/network.ts";
import type { Series } from "../../rules/series.ts";
import { marked, percent } from "../simulation/figures.ts";
import { printTable, withProgress } from "../simulation/terminal.ts";
import { examine } from "./training/exam.ts";
import { usualSetup } from "./training/islands.ts";
import { matchesIn, SCHOOLING, train } from "./training/school.ts";
import { quickExpert, type Sample, samplesOf } from "./training/self-play.ts";

const USAGE = `Learns RELOAD's chance of winning from seeded self-play, writes the weights, and examines them.

npm run train -- [--exam]

  --exam  only examines the weights as they are. ✗ marks a missed target`;

const WEIGHTS = "rules/reload-ctf/bot/weights.json";
/** The exam's seeds are far beyond any that training uses. */
const EXAM = { matches: 2000, seed: 10_000_000, plainSeed: 20_000_000 };
const TARGETS = { tenth: 0.05, gain: 0.15 };

function report(title: string, network: Network, player: () => Player): void {
  const play = (from: number, tick: Series["tick"]): Sample[] =>
    Array.from({ length: EXAM.matches }, (_, match) => {
      tick();
      return samplesOf(usualSetup(match), player(), from + match, 0);
    }).flat();
  const { brier, plainBrier, tenths } = withProgress(2 * EXAM.matches, (tick) =>
    examine(network, play(EXAM.plainSeed, tick), play(EXAM.seed, tick)),
  );
  const gain = 1 - brier / plainBrier;
  console.log(`\n${EXAM.matches} unseen matches between ${title}`);
  console.log(`Brier score ${brier.toFixed(4)}, against ${plainBrier.toFixed(4)} from fame and turns left alone.`);
  console.log(`Better by ${marked(gain, gain >= TARGETS.gain)}\n`);
  printTable(
    tenths.map(({ predicted, won }) => ({
      Positions: String(won.trials),
      Predicted: percent(predicted.rate),
      Won: marked(won.rate, Math.abs(won.rate - predicted.rate) <= TARGETS.tenth),
    })),
  );
}

const { values } = parseArgs({ options: { exam: { type: "boolean" }, help: { type: "boolean" } } });
if (values.help) console.log(USAGE);
else {
  const network = values.exam ? MODEL : withProgress(matchesIn(SCHOOLING), (tick) => train(SCHOOLING, tick));
  if (!values.exam) writeFileSync(WEIGHTS, `${JSON.stringify(network)}\n`);
  report("quick Experts", network, () => quickExpert(network));
  report("Normal bots", network, () => PLAYERS.normal);
}
