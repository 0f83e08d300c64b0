/** A run of seeded matches. */
export interface Series {
  matches: number;
  seed: number;
  /** Called after each match. */
  tick(): void;
}
