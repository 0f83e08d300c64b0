import { logOddsOf, type Network, sigmoid } from "../../../rules/reload-ctf/bot/network.ts";
import { seeded } from "../../../rules/seeded.ts";
import { Share } from "../../../rules/share.ts";
import { blankNetwork, fit } from "./fit.ts";
import type { Sample } from "./self-play.ts";

export interface Exam {
  brier: number;
  /** The same from fame and turns left alone. */
  plainBrier: number;
  /** For each tenth of predicted chance, what was predicted and what was won. */
  tenths: { predicted: Share; won: Share }[];
}

function plainInputs({ lead, turnsLeft }: Sample): number[] {
  const parity = turnsLeft % 2;
  return [1, lead / 25, lead / Math.sqrt(turnsLeft) / 10, turnsLeft / 24, 1 / turnsLeft, parity, parity / turnsLeft];
}

/** The rival to beat: a network of the same kind, which knows the lead, the turns left and so whose turn it is. */
function plainBrier(studied: Sample[], samples: Sample[]): number {
  const random = seeded(1);
  const lessons = studied.map((sample) => ({ inputs: plainInputs(sample), target: sample.points }));
  const network = blankNetwork(lessons[0]?.inputs.length ?? 0, 8, () => (random(201) - 100) / 300);
  for (let pass = 0; pass < 8; pass++) fit(network, lessons, 0.02, random);
  const errors = new Share();
  for (const sample of samples) errors.add((sigmoid(logOddsOf(network, plainInputs(sample))) - sample.points) ** 2);
  return errors.rate;
}

/** Marks a network on `samples`, against a plain one that has learnt from `studied`. */
export function examine(network: Network, studied: Sample[], samples: Sample[]): Exam {
  const errors = new Share();
  const tenths = Array.from({ length: 10 }, () => ({ predicted: new Share(), won: new Share() }));
  for (const { inputs, points } of samples) {
    const chance = sigmoid(logOddsOf(network, inputs));
    const tenth = tenths[Math.min(9, Math.floor(chance * 10))];
    errors.add((chance - points) ** 2);
    tenth?.predicted.add(chance);
    tenth?.won.add(points);
  }
  return { brier: errors.rate, plainBrier: plainBrier(studied, samples), tenths };
}
