import type { Setup } from "../../rules/reload-ctf/types.ts";
import type { Run } from "../simulation/run.ts";
import { against, percent, Share } from "../simulation/share.ts";
import { CONTESTANTS, playMatch, pointsOf } from "./match.ts";

type Name = keyof typeof CONTESTANTS;

/** How often the first beats the second. Each seed is played from both sides, and the maps take turns. */
export function duel(setups: Setup[], first: Name, second: Name, { matches, seed, tick }: Run): Share {
  const wins = new Share();
  const [one, other] = [CONTESTANTS[first], CONTESTANTS[second]];
  for (let match = 0; match < matches; match++) {
    const pair = Math.floor(match / 2);
    const setup = setups[pair % setups.length];
    if (!setup) break;
    const starts = match % 2 === 0;
    const state = playMatch(setup, starts ? { red: one, blue: other } : { red: other, blue: one }, seed + pair);
    wins.add(pointsOf(state, starts ? "red" : "blue"));
    tick();
  }
  return wins;
}

export const RUNGS: [Name, Name, target: number][] = [
  ["easy", "random", 0.9],
  ["normal", "easy", 0.75],
  ["hard", "normal", 0.65],
];

export const ladder = (setups: Setup[], run: Run): Record<string, string>[] =>
  RUNGS.map(([first, second, target]) => {
    const wins = duel(setups, first, second, run);
    return {
      Match: `${first} against ${second}`,
      Wins: against(wins, target, 1),
      "95% interval": wins.interval.map(percent).join(" to "),
      Target: percent(target),
    };
  });
