import { expose } from "comlink";
import { setupOf } from "../../../../rules/reload-ctf/trial/match.ts";
import { type Measure, matchesIn, meets, survey, TARGETS } from "../../../../rules/reload-ctf/trial/survey.ts";
import type { GameMap, Hex } from "../../../../rules/reload-ctf/types.ts";

export type Layout = Omit<GameMap, "name">;

export interface Finding {
  measure: Measure;
  /** NaN where no match had anything to count. */
  rate: number;
  target: readonly [least: number, most: number];
  met: boolean;
}

/** It carries the targets too, since the page would have to load the bots to read them itself. */
export interface Report {
  matches: number;
  findings: Finding[];
  heat: Record<Hex, number>;
}

/** The seed is fixed, so that checking again cannot pass a map by luck. */
function check(map: Layout, matches: number, onProgress: (share: number) => void): Report {
  let played = 0;
  const tick = (): void => onProgress(++played / matchesIn(matches));
  const { rates, heat } = survey(setupOf({ map }), "normal", { matches, seed: 1, tick });
  const findings = (Object.keys(TARGETS) as Measure[]).map((measure) => ({
    measure,
    rate: rates[measure],
    target: TARGETS[measure],
    met: meets(measure, rates[measure]),
  }));
  return { matches, findings, heat };
}

export interface Calls {
  check: typeof check;
}

expose({ check } satisfies Calls);
