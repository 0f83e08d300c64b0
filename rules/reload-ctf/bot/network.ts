/** One hidden layer of rectifiers beside a straight path from the inputs. Its output is the log of the odds. */
export interface Network {
  /** For each input, its weight in every hidden unit. */
  hidden: number[][];
  output: number[];
  straight: number[];
}

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** `units` is left holding each hidden unit's activation. */
export function logOddsOf(
  { hidden, output, straight }: Network,
  inputs: ArrayLike<number>,
  units = new Float64Array(output.length),
): number {
  let sum = 0;
  units.fill(0);
  for (let index = 0; index < inputs.length; index++) {
    const [input, weights] = [inputs[index] as number, hidden[index] as number[]];
    if (input === 0) continue;
    sum += input * (straight[index] as number);
    for (let unit = 0; unit < units.length; unit++) (units[unit] as number) += input * (weights[unit] as number);
  }
  for (let unit = 0; unit < units.length; unit++) {
    units[unit] = Math.max(0, units[unit] as number);
    sum += (units[unit] as number) * (output[unit] as number);
  }
  return sum;
}
