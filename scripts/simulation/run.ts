export interface Run {
  matches: number;
  seed: number;
  /** Called after each match. */
  tick(): void;
}
