import type { Territory } from "../../../rules/territories/board.ts";
import type { Problem } from "./import/problems.ts";

/** A field that could not be read, from a file or as it was typed. `explain(problem, language)` words it. */
export interface Fault {
  /** "lat" stands for the whole position. Absent when the row itself is suspect, as after a stray separator. */
  field?: keyof Territory;
  /** What was written there. */
  said: string;
  problem: Problem;
}

/** What an import hands to the editor. A faulty field holds no default: points are 0, and an optional one is absent. */
export interface MarkedTerritory extends Territory {
  faults?: Fault[];
}
