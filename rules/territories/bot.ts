import type { Bot, BotLevel, Random, Sight } from "../game.ts";
import { metresTo, pinOf } from "./distance.ts";
import { teamOf } from "./rights.ts";
import { rivalOf, type Team } from "./teams.ts";
import type { Action, Card } from "./types.ts";
import type { TerritoryView, View } from "./view.ts";

/** `pace` multiplies every delay. The rest are chances in 100: of passing a challenge, and of noticing a thief. */
const TEMPERS: Record<BotLevel, { pace: number; skill: number; vigilance: number }> = {
  easy: { pace: 1.4, skill: 60, vigilance: 35 },
  normal: { pace: 1, skill: 75, vigilance: 65 },
  hard: { pace: 0.7, skill: 90, vigilance: 100 },
};

const METRES_PER_SECOND = 1.3;

type Range = [least: number, most: number];
const SECONDS = {
  think: [3, 6],
  react: [5, 12],
  nextPuzzle: [2, 5],
  nextRoom: [15, 40],
  firstWalk: [120, 300],
  puzzle: [20, 45],
  feat: [60, 180],
} satisfies Record<string, Range>;

interface Mind {
  team: Team;
  view: View;
  actions: Action[];
  temper: (typeof TEMPERS)[BotLevel];
}

/** Something the bot means to do, and when. */
interface Plan {
  at: number;
  action(random: Random): Action;
}

/** From 0 up to 1, and always the same for one instant: `due` has no dice, and must not change its mind. */
const whim = (time: number): number => (Math.imul(time % 2 ** 31, 2654435761) >>> 0) / 2 ** 32;

function after({ temper }: Mind, since: number, [least, most]: Range): number {
  return since + Math.round((least + (most - least) * whim(since)) * temper.pace * 1000);
}

/** Short clocks make the bot hurry rather than run out of time. */
const before = (at: number, since: number, deadline: number | null): number =>
  deadline === null ? at : Math.min(at, since + Math.round((deadline - since) * 0.8));

const find = ({ view }: Mind, id: string | null | undefined): TerritoryView | undefined =>
  view.territories.find((territory) => territory.id === id);

const plays = ({ actions }: Mind, card: Card): Action[] =>
  actions.filter((action) => action.type === "play" && action.card === card);

const aimOf = (action: Action): string | undefined => ("territory" in action ? action.territory : undefined);

function journey(mind: Mind, to: TerritoryView): Range {
  if (!pinOf(to)) return to.typed ? SECONDS.nextPuzzle : SECONDS.nextRoom;
  const from = pinOf(find(mind, mind.view.teams[mind.team].lastAt) ?? {});
  if (!from) return SECONDS.firstWalk;
  const direct = (metresTo(from, to) ?? 0) / METRES_PER_SECOND;
  return [10 + direct * 1.1, 20 + direct * 1.4];
}

/** The action whose territory gives most points for the time, less if the rival has a head start there. */
function best(mind: Mind, actions: Action[]): Action | undefined {
  const contested = mind.view.teams[rivalOf(mind.team)].doing?.territory;
  const worth = (action: Action): number => {
    const territory = find(mind, aimOf(action));
    if (!territory) return 0;
    return (territory.points / (journey(mind, territory)[0] + 120)) * (territory.id === contested ? 0.3 : 1);
  };
  return actions.toSorted((a, b) => worth(b) - worth(a))[0];
}

function* reactions(mind: Mind): Generator<Plan> {
  const { view, actions, team, temper } = mind;
  const keep = best(
    mind,
    actions.filter(({ type }) => type === "keep"),
  );
  if (view.shuffle && keep) {
    const { since, deadline } = view.shuffle;
    const own = actions.find(
      (action) => action.type === "keep" && action.territory === view.teams[team].doing?.territory,
    );
    yield { at: before(after(mind, since, SECONDS.react), since, deadline), action: () => own ?? keep };
  }
  for (const { id, madeAt, deadline } of view.claims) {
    // It was not there to see, so it takes the rival's word.
    const accept = actions.find((action) => action.type === "verdict" && action.claim === id && action.success);
    if (accept) yield { at: before(after(mind, madeAt, SECONDS.react), madeAt, deadline), action: () => accept };
  }
  const rival = view.teams[rivalOf(team)];
  const shield = plays(mind, "shield").find((action) => aimOf(action) === rival.doing?.territory);
  if (shield && rival.doing?.stage === "challenge" && whim(rival.since + 1) * 100 < temper.vigilance) {
    yield { at: after(mind, rival.since, SECONDS.react), action: () => shield };
  }
}

/** What an idle team does next. It keeps one Shield back against a thief until the board is closing. */
function opening(mind: Mind): Action | undefined {
  const { view, team, actions } = mind;
  const { hand, since, score } = view.teams[team];
  const rival = view.teams[rivalOf(team)];
  const travel = best(
    mind,
    actions.filter(({ type }) => type === "travel"),
  );
  const keen = whim(since + 2) < 0.5;
  const spareShield = !travel || (hand ?? []).filter((card) => card === "shield").length > 1 || whim(since + 3) < 0.25;
  const worthShuffling = view.hidden > 0 && (!travel || rival.doing?.steal === false || keen);
  return (
    plays(mind, "second-chance")[0] ??
    (spareShield ? best(mind, plays(mind, "shield")) : undefined) ??
    (!travel || keen || rival.score > score ? best(mind, plays(mind, "steal")) : undefined) ??
    (worthShuffling ? plays(mind, "shuffle")[0] : undefined) ??
    travel
  );
}

function ownMove(mind: Mind): Plan | undefined {
  const { doing, since, chance } = mind.view.teams[mind.team];
  const territory = find(mind, doing?.territory);
  if (!doing || !territory) {
    const action = opening(mind);
    const at = before(after(mind, since, SECONDS.think), since, chance?.deadline ?? null);
    return action && { at, action: () => action };
  }
  if (mind.actions.some(({ type }) => type === "begin")) {
    return { at: after(mind, since, journey(mind, territory)), action: () => ({ type: "begin", arrived: true }) };
  }
  if (doing.stage !== "challenge") return undefined;
  return {
    at: before(after(mind, since, territory.typed ? SECONDS.puzzle : SECONDS.feat), since, doing.deadline),
    action: (random) => ({ type: "report", success: random(100) < mind.temper.skill }),
  };
}

function nextPlan({ seat, view, actions, level }: Sight<View, Action>): Plan | undefined {
  const team = teamOf(seat);
  if (!team || actions.length === 0) return undefined;
  const mind = { team, view, actions, temper: TEMPERS[level] };
  return [...reactions(mind), ownMove(mind) ?? []].flat().sort((a, b) => a.at - b.at)[0];
}

export const bot: Bot<View, Action> = {
  due: (sight) => nextPlan(sight)?.at ?? null,
  choose(sight, moment) {
    const plan = nextPlan(sight);
    if (!plan) throw new Error("The bot was asked to act with nothing due");
    return plan.action(moment.random);
  },
};
