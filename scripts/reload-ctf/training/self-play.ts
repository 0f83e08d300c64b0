import type { Random } from "../../../rules/game.ts";
import { beforeTurn, oracleFor, sceneOf } from "../../../rules/reload-ctf/bot/chance.ts";
import { chore } from "../../../rules/reload-ctf/bot/chores.ts";
import { featuresOf } from "../../../rules/reload-ctf/bot/features.ts";
import { PLAYERS, type Player } from "../../../rules/reload-ctf/bot/index.ts";
import type { Network } from "../../../rules/reload-ctf/bot/network.ts";
import { bestLine, mending } from "../../../rules/reload-ctf/bot/search.ts";
import { pointsOf } from "../../../rules/reload-ctf/fame.ts";
import { SEATS_OF, seatOfTurn, teamOf } from "../../../rules/reload-ctf/seats.ts";
import { rivalOf } from "../../../rules/reload-ctf/teams.ts";
import { playMatch } from "../../../rules/reload-ctf/trial/match.ts";
import type { Action, Setup } from "../../../rules/reload-ctf/types.ts";
import { view } from "../../../rules/reload-ctf/view.ts";
import { seeded } from "../../../rules/seeded.ts";
import { taughtSetup } from "./islands.ts";

/** A position between two turns, from the team that has just played. */
export interface Sample {
  inputs: Float32Array;
  lead: number;
  turnsLeft: number;
  /** What that team got in the end. */
  points: number;
  /** The next turn was played badly on purpose, so what followed says little about this position. */
  spoilt: boolean;
}

/** One match in four has options of its own. */
export function variedSetup(seed: number): Setup {
  const [setup, random] = [taughtSetup(seed), seeded(-seed)];
  if (random(4) > 0) return setup;
  return {
    ...setup,
    characters: random(4) === 0 ? "none" : "draft",
    secondCapture: random(2) === 0 ? "wins" : "fame",
    superstar: 80 + random(100),
    fame: { ...setup.fame, capture: 14 + random(30), hq: 2 + random(5) },
  };
}

const QUICK_BUDGET = 38;
const CERTAIN: Action["type"][] = ["run", "respawn", "pass-flag", "build"];

/** A cheaper Expert: it searches less, keeps to its plan until something is rolled, and takes any character. */
export function quickExpert(network: Network): Player {
  let plan: { turn: number; actions: Action[] } | undefined;
  return (seen, seat, actions, random) => {
    const context = sceneOf(seen, seat);
    const first = chore(context, actions, random) ?? mending(context, actions);
    if (first || plan?.turn !== seen.turn) plan = undefined;
    if (first) return first;
    plan ??= { turn: seen.turn, actions: bestLine(oracleFor(network, context, QUICK_BUDGET), context).actions };
    const next = plan.actions.shift() ?? (actions.at(-1) as Action);
    if (!CERTAIN.includes(next.type)) plan = undefined;
    const traps = next.type === "build" && next.sign ? actions.filter((one) => one.type === "build" && one.sign) : [];
    return traps.length > 0 ? (traps[random(traps.length)] as Action) : next;
  };
}

/** One turn in `lapses` is Easy's, so that the model meets positions that good play avoids. 0 is never. */
export function samplesOf(setup: Setup, player: Player, seed: number, lapses: number): Sample[] {
  const dice: Random = seeded(-seed);
  const samples: Sample[] = [];
  const lapsing: Player = (...sight) => (samples.at(-1)?.spoilt ? PLAYERS.easy : player)(...sight);
  const end = playMatch(setup, { red: lapsing, blue: lapsing }, seed, ({ state }, before) => {
    if (state.turn === before.turn) return;
    const team = teamOf(seatOfTurn(before.turn));
    // A bot reads the position from the team that has played, and a review from either.
    const reader = seed % 3 === 0 ? rivalOf(team) : team;
    const seen = view(setup, state, { seats: SEATS_OF[reader], host: false });
    samples.push({
      inputs: Float32Array.from(featuresOf(beforeTurn(seen))),
      lead: state.fame[team].total - state.fame[rivalOf(team)].total,
      turnsLeft: seen.turnsLeft,
      points: 0,
      spoilt: lapses > 0 && dice(lapses) === 0,
    });
  });
  for (const [turn, sample] of samples.entries()) sample.points = pointsOf(end, teamOf(seatOfTurn(turn)));
  return samples;
}
