/** Successes out of trials; a shared win counts as a half. */
export class Share {
  hits = 0;
  trials = 0;

  add(hit: number | boolean): void {
    this.hits += Number(hit);
    this.trials++;
  }

  get rate(): number {
    return this.hits / this.trials;
  }

  /** The 95% Wilson score interval. */
  get interval(): [number, number] {
    const { rate, trials } = this;
    const z = 1.96;
    const centre = rate + z ** 2 / (2 * trials);
    const spread = z * Math.sqrt((rate * (1 - rate)) / trials + z ** 2 / (4 * trials ** 2));
    const scale = 1 + z ** 2 / trials;
    return [(centre - spread) / scale, (centre + spread) / scale];
  }
}
