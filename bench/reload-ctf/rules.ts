import { BOT_LEVELS, type BotLevel, isRefusal } from "../../rules/game.ts";
import type { Player } from "../../rules/reload-ctf/bot/index.ts";
import { waitingFor } from "../../rules/reload-ctf/clock.ts";
import { reloadCtf } from "../../rules/reload-ctf/index.ts";
import { MAP_IDS } from "../../rules/reload-ctf/maps.ts";
import { anyOf, CONTESTANTS, playMatch, setupOf } from "../../rules/reload-ctf/trial/match.ts";
import type { Setup } from "../../rules/reload-ctf/types.ts";
import { seeded } from "../../rules/seeded.ts";
import { figure, table } from "../report.ts";

export interface RulesFigures {
  /** Listing the legal actions and applying one, in random play. */
  actionsPerSecond: number;
  /** Milliseconds for one decision. */
  bots: Record<BotLevel, { decisions: number; mean: number; p99: number }>;
}

/** CPU time, which other work on the machine does not inflate as it does the clock's. It counts the collector too. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function actionsPerSecond(setups: Setup[], matchesPerMap: number): number {
  const moment = { now: 0, random: seeded(matchesPerMap) };
  const started = cpuMilliseconds();
  let applied = 0;
  for (const setup of setups) {
    for (let match = 0; match < matchesPerMap; match++) {
      let { state } = reloadCtf.start(setup, moment);
      for (let [seat] = waitingFor(state); seat; [seat] = waitingFor(state)) {
        const action = anyOf(reloadCtf.actions(setup, state, seat), moment.random);
        const step = reloadCtf.apply(setup, state, seat, action, moment);
        if (isRefusal(step)) throw new Error(`A listed action got ${step.refused}.`);
        state = step.state;
        applied++;
      }
    }
  }
  return applied / ((cpuMilliseconds() - started) / 1000);
}

function decisionTimes(setups: Setup[], level: BotLevel, seeds: number[]): RulesFigures["bots"][BotLevel] {
  const times: number[] = [];
  const timed: Player = (...sight) => {
    const started = cpuMilliseconds();
    const action = CONTESTANTS[level](...sight);
    times.push(cpuMilliseconds() - started);
    return action;
  };
  for (const seed of seeds) {
    for (const setup of setups) playMatch(setup, { red: timed, blue: timed }, seed);
  }
  times.sort((a, b) => a - b);
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  return { decisions: times.length, mean, p99: times[Math.floor(times.length * 0.99)] ?? Number.NaN };
}

/** Each figure is taken over every built-in map, after a shorter run on other seeds has warmed the compiler up. */
export function measureRules(): RulesFigures {
  const setups = MAP_IDS.map((map) => setupOf({ map }));
  const bot = (level: BotLevel): [BotLevel, RulesFigures["bots"][BotLevel]] => {
    decisionTimes(setups, level, [101, 102]);
    return [level, decisionTimes(setups, level, [1, 2, 3, 4, 5, 6])];
  };
  actionsPerSecond(setups, 30);
  return {
    actionsPerSecond: actionsPerSecond(setups, 120),
    bots: Object.fromEntries(BOT_LEVELS.map(bot)) as RulesFigures["bots"],
  };
}

export function reportRules(): string {
  const { actionsPerSecond, bots } = measureRules();
  const decisions = table([
    ["RELOAD bot", "Decisions", "Mean, ms", "p99, ms"],
    ...Object.entries(bots).map(([level, { decisions, mean, p99 }]) => [
      level,
      figure(decisions),
      figure(mean, 2),
      figure(p99, 2),
    ]),
  ]);
  return `RELOAD's rules list and apply ${figure(actionsPerSecond)} actions a second.\n\n${decisions}`;
}
