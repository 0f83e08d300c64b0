import { bout, CONTESTANTS } from "../../rules/reload-ctf/trial/match.ts";
import type { Setup } from "../../rules/reload-ctf/types.ts";
import type { Series } from "../../rules/series.ts";
import { Share } from "../../rules/share.ts";
import { marked, percent } from "../simulation/figures.ts";

type Name = keyof typeof CONTESTANTS;

/** How often the first beats the second. The maps take turns. */
export function duel(setups: Setup[], first: Name, second: Name, { matches, seed, tick }: Series): Share {
  const wins = new Share();
  for (let match = 0; match < matches; match++) {
    const setup = setups[Math.floor(match / 2) % setups.length];
    if (setup) wins.add(bout(setup, CONTESTANTS[first], CONTESTANTS[second], seed, match));
    tick();
  }
  return wins;
}

export const RUNGS: [Name, Name, target: number][] = [
  ["easy", "random", 0.9],
  ["normal", "easy", 0.75],
  ["hard", "normal", 0.65],
  ["expert", "hard", 0.6],
];

export const ladder = (setups: Setup[], run: Series): Record<string, string>[] =>
  RUNGS.map(([first, second, target]) => {
    const wins = duel(setups, first, second, run);
    return {
      Match: `${first} against ${second}`,
      Wins: marked(wins.rate, wins.rate >= target),
      "95% interval": wins.interval.map(percent).join(" to "),
      Target: percent(target),
    };
  });
