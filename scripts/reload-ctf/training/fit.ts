import type { Random } from "../../../rules/game.ts";
import { logOddsOf, type Network, sigmoid } from "../../../rules/reload-ctf/bot/network.ts";
import type { Sample } from "./self-play.ts";

export interface Lesson {
  inputs: ArrayLike<number>;
  target: number;
}

/** How much of a position's target comes from further on than the next position's own estimate: TD(λ). */
const LAMBDA = 0.7;
const BATCH = 256;
const DECAY = 0.02;
const [MOMENTUM, SPREAD] = [0.9, 0.995];

export function blankNetwork(inputs: number, units: number, weight: () => number = () => 0): Network {
  const row = (length: number): number[] => Array.from({ length }, weight);
  return {
    hidden: Array.from({ length: inputs }, () => row(units)),
    output: row(units),
    straight: Array(inputs).fill(0),
  };
}

/** A match's positions, each aimed between its result and what the network makes of those that follow. */
export function lessonsOf(network: Network, match: Sample[]): Lesson[] {
  const lessons: Lesson[] = [];
  let target = match.at(-1)?.points ?? 0;
  for (const { inputs, spoilt } of match.toReversed()) {
    const estimate = sigmoid(logOddsOf(network, inputs));
    if (!spoilt) lessons.push({ inputs, target });
    // The teams alternate, so the position before this one is the rival's.
    target = 1 - (spoilt ? estimate : LAMBDA * target + (1 - LAMBDA) * estimate);
  }
  return lessons;
}

const rowsOf = ({ hidden, output, straight }: Network): number[][] => [...hidden, output, straight];

function add(row: number[], values: ArrayLike<number>, scale: number): void {
  for (let index = 0; index < row.length; index++) (row[index] as number) += scale * (values[index] as number);
}

/** The gradient of the cross-entropy over a batch, in the network's own shape. */
function gradientOf(network: Network, batch: Lesson[]): Network {
  const gradient = blankNetwork(network.straight.length, network.output.length);
  const units = new Float64Array(network.output.length);
  for (const { inputs, target } of batch) {
    const error = (sigmoid(logOddsOf(network, inputs, units)) - target) / batch.length;
    const back = network.output.map((weight, unit) => (units[unit] ? weight : 0));
    add(gradient.output, Array.from(units), error);
    for (let index = 0; index < inputs.length; index++) {
      const push = error * (inputs[index] as number);
      if (push === 0) continue;
      (gradient.straight[index] as number) += push;
      add(gradient.hidden[index] as number[], back, push);
    }
  }
  return gradient;
}

/** One pass of AdamW over the lessons, at a rate that falls from `rate` to nothing. */
export function fit(network: Network, lessons: Lesson[], rate: number, random: Random): void {
  const blank = (): number[][] => rowsOf(blankNetwork(network.straight.length, network.output.length));
  const [means, squares] = [blank(), blank()];
  const steps = Math.ceil(lessons.length / BATCH);
  for (let step = 1; step <= steps; step++) {
    const batch = Array.from({ length: BATCH }, () => lessons[random(lessons.length)] as Lesson);
    const slopes = rowsOf(gradientOf(network, batch));
    const pace = rate * (1 - step / (steps + 1));
    const unbias = Math.sqrt(1 - SPREAD ** step) / (1 - MOMENTUM ** step);
    for (const [row, weights] of rowsOf(network).entries()) {
      const [slope, mean, square] = [slopes[row], means[row], squares[row]] as [number[], number[], number[]];
      for (const [index, weight] of weights.entries()) {
        const now = slope[index] as number;
        const drift = MOMENTUM * (mean[index] as number) + (1 - MOMENTUM) * now;
        const size = SPREAD * (square[index] as number) + (1 - SPREAD) * now * now;
        mean[index] = drift;
        square[index] = size;
        weights[index] = weight - pace * ((unbias * drift) / (Math.sqrt(size) + 1e-8) + DECAY * weight);
      }
    }
  }
}
