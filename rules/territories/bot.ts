import type { Bot, BotLevel, Random, Sight } from "../game.ts";
import { metresTo, pinOf } from "./distance.ts";
import { teamOf } from "./rights.ts";
import { ALL_TEAMS, playing, type Team } from "./teams.ts";
import type { Action, Card } from "./types.ts";
import type { TeamView, TerritoryView, View } from "./view.ts";

/** `pace` multiplies every delay. The rest are chances in 100: of passing a challenge, and of noticing a thief. */
const TEMPERS: Record<BotLevel, { pace: number; skill: number; vigilance: number }> = {
  easy: { pace: 1.4, skill: 60, vigilance: 35 },
  normal: { pace: 1, skill: 75, vigilance: 65 },
  hard: { pace: 0.7, skill: 90, vigilance: 100 },
  expert: { pace: 0.55, skill: 97, vigilance: 100 },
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
  /** The other teams still playing, and the most points that any of them has. */
  rivals: TeamView[];
  topScore: number;
}

/** Something the bot means to do, and when. */
interface Plan {
  at: number;
  action(random: Random): Action;
}

/**
 * From 0 up to 1, and always the same for one team and instant: `due` has no dice, and must not change its mind.
 * Teams differ, or those that one event leaves idle would always move in the order of their seats.
 */
function whim({ team }: Mind, time: number): number {
  // MurmurHash3's finaliser.
  let bits = (time % 2 ** 31) ^ Math.imul(ALL_TEAMS.indexOf(team) + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function after(mind: Mind, since: number, [least, most]: Range): number {
  const seconds = (least + (most - least) * whim(mind, since)) * mind.temper.pace;
  return since + Math.round((seconds * 1000) / mind.view.options.botSpeed);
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

/** The action whose territory gives most points for the time, less for each rival with a head start there. */
function best(mind: Mind, actions: Action[]): Action | undefined {
  const worth = (action: Action): number => {
    const territory = find(mind, aimOf(action));
    if (!territory) return 0;
    const ahead = mind.rivals.filter(({ doing, heading }) => [doing?.territory, heading].includes(territory.id));
    // Stealing from the leader gains twice: its points go down as the thief's go up.
    const gain = territory.owner && mind.view.teams[territory.owner].score >= mind.topScore ? 2 : 1;
    return ((territory.points * gain) / (journey(mind, territory)[0] + 120)) * 0.3 ** ahead.length;
  };
  const worths = actions.map(worth);
  return actions[worths.indexOf(Math.max(...worths))];
}

const bestTravel = (mind: Mind): Action | undefined =>
  best(
    mind,
    mind.actions.filter(({ type }) => type === "travel"),
  );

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
  for (const shield of plays(mind, "shield")) {
    const thief = mind.rivals.find(({ doing }) => doing?.stage === "challenge" && doing.territory === aimOf(shield));
    if (thief && whim(mind, thief.since + 1) * 100 < temper.vigilance) {
      yield { at: after(mind, thief.since, SECONDS.react), action: () => shield };
    }
  }
}

/** What an idle team does next. It keeps one Shield back against a thief until the board is closing. */
function opening(mind: Mind): Action | undefined {
  const { view, team, rivals, topScore } = mind;
  const { hand, since, score } = view.teams[team];
  const travel = bestTravel(mind);
  const keen = whim(mind, since + 2) < 0.5;
  const spareShield =
    !travel || (hand ?? []).filter((card) => card === "shield").length > 1 || whim(mind, since + 3) < 0.25;
  // A Shuffle sends everyone who is walking back to choose again, so it is saved for when that sets a leader back.
  const leaderWalks = rivals.some(
    (rival) => rival.score === topScore && rival.doing?.stage === "travel" && !rival.doing.steal,
  );
  const worthShuffling = view.hidden > 0 && (!travel || (leaderWalks && topScore > score));
  return (
    (spareShield ? best(mind, plays(mind, "shield")) : undefined) ??
    (!travel || keen || topScore > score ? best(mind, plays(mind, "steal")) : undefined) ??
    (worthShuffling ? plays(mind, "shuffle")[0] : undefined) ??
    travel
  );
}

function ownMove(mind: Mind): Plan | undefined {
  const { doing, heading, since, chance } = mind.view.teams[mind.team];
  const decided = (action: Action | undefined): Plan | undefined =>
    action && { at: before(after(mind, since, SECONDS.think), since, chance?.deadline ?? null), action: () => action };
  const [retry] = plays(mind, "second-chance");
  const territory = find(mind, doing?.territory);
  if (retry || !doing || !territory) return decided(retry ?? opening(mind));
  if (doing.stage === "verdict") return heading ? undefined : decided(bestTravel(mind));
  if (mind.actions.some(({ type }) => type === "begin" || type === "scan")) {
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
  const rivals = playing(view).flatMap((other) => (other === team ? [] : view.teams[other]));
  const topScore = Math.max(...rivals.map(({ score }) => score));
  const mind = { team, view, actions, temper: TEMPERS[level], rivals, topScore };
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
