import { parse } from "valibot";
import { type BotLevel, isRefusal, type Sight, type Step } from "../../rules/game.ts";
import { seeded } from "../../rules/seeded.ts";
import type { Series } from "../../rules/series.ts";
import { BOARD_IDS } from "../../rules/territories/boards/catalogue.ts";
import { estimate, paceOf } from "../../rules/territories/estimate.ts";
import type { LogEvent } from "../../rules/territories/events.ts";
import { territories as game } from "../../rules/territories/index.ts";
import { type Team, teamsOf } from "../../rules/territories/teams.ts";
import { type Action, CARDS, type Setup, type State } from "../../rules/territories/types.ts";
import type { View } from "../../rules/territories/view.ts";
import { percent } from "../simulation/figures.ts";

export const TEAM_COUNTS = [2, 4, 6, 12];

const NEVER = Number.POSITIVE_INFINITY;

export interface Played {
  state: State;
  events: (LogEvent & { at: number })[];
  versions: number;
  minutes: number;
}

/** Of two bots that are due together the earlier seat goes first, as in the service. */
function nextBot(setup: Setup, state: State, levelOf: (team: Team) => BotLevel): [number, Sight<View, Action>?] {
  let next: [number, Sight<View, Action>?] = [NEVER];
  // Of its seat's secrets a bot reads only the hand, and one view for all is several times faster than one each.
  const shared = game.view(setup, state, { seats: [], host: false });
  for (const seat of teamsOf(setup)) {
    const own = { ...shared.teams[seat], hand: state.teams[seat].hand };
    const view = { ...shared, teams: { ...shared.teams, [seat]: own } };
    const sight = { seat, view, actions: game.actions(setup, state, seat), level: levelOf(seat) };
    const due = game.bot.due(sight) ?? NEVER;
    if (due < next[0]) next = [due, sight];
  }
  return next;
}

/** Plays one seeded match between bots to its end. */
export function playBots(setup: Setup, seed: number, levelOf: (team: Team) => BotLevel = () => "normal"): Played {
  const random = seeded(seed);
  // A bot's delays follow from the time, so each match starts at its own.
  const moment = { now: random(2 ** 30), random, trusted: true };
  const events: Played["events"] = [];
  let step: Step<State, LogEvent> = game.start(setup, moment);
  for (let versions = 1; ; versions++) {
    const { state } = step;
    events.push(...step.events.map((event) => ({ ...event, at: moment.now })));
    if (state.result) return { state, events, versions, minutes: (moment.now - state.origin) / 60_000 };
    const [due, sight] = nextBot(setup, state, levelOf);
    const deadline = game.deadline(setup, state) ?? NEVER;
    moment.now = Math.max(moment.now, Math.min(due, deadline));
    if (moment.now === NEVER) throw new Error(`Seed ${seed}: the match waits for a referee, and no bot is one.`);
    const outcome =
      sight && due < deadline
        ? game.apply(setup, state, sight.seat, game.bot.choose(sight, moment), moment)
        : game.expire(setup, state, moment);
    if (isRefusal(outcome)) throw new Error(`Seed ${seed}: ${sight?.seat}'s bot got ${outcome.refused}.`);
    step = outcome;
  }
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const marked = (text: string, isMet: boolean): string => (isMet ? text : `${text} ✗`);

/** One row of the table. The matches take the built-in boards in turn. */
export function territoriesRow(
  teams: number,
  options: object,
  { matches, seed, tick }: Series,
): Record<string, string> {
  const boards = BOARD_IDS.map((id) => ({
    id,
    setup: parse(game.options, { ...options, teams, board: id }),
    lengths: [] as number[],
  }));
  const wins = teamsOf({ teams }).map((team) => ({ team, count: 0 }));
  const plays = CARDS.map((card) => ({ card, count: 0 }));
  let mostVersions = 0;
  for (let match = 0; match < matches; match++) {
    const { setup, lengths } = boards[match % boards.length] as (typeof boards)[number];
    const { state, events, versions, minutes } = playBots(setup, seed + match);
    const winners = state.result?.winners ?? [];
    for (const win of wins) if (winners.includes(win.team)) win.count += 1 / winners.length;
    for (const play of plays) {
      play.count += events.filter((event) => event.type === "played" && event.card === play.card).length;
    }
    lengths.push(minutes);
    mostVersions = Math.max(mostVersions, versions);
    tick();
  }
  const rates = wins.map(({ count }) => count / matches);
  const isFair = rates.every((rate) => Math.abs(rate - 1 / teams) <= 0.05);
  const lengthCells = boards
    .filter(({ lengths }) => lengths.length > 0)
    .map(({ id, setup, lengths }) => {
      const { territories } = setup.board;
      const [real, guess] = [mean(lengths), estimate(setup, territories.length, paceOf(territories)).minutes];
      return [`${id} min (estimate)`, marked(`${real.toFixed(0)} (${guess})`, Math.abs(guess - real) <= real / 4)];
    });
  return {
    Teams: String(teams),
    "Wins by place": marked(`${percent(Math.min(...rates))} to ${percent(Math.max(...rates))}`, isFair),
    ...Object.fromEntries(plays.map(({ card, count }) => [card, marked((count / matches).toFixed(1), count > 0)])),
    ...Object.fromEntries(lengthCells),
    "Most versions": String(mostVersions),
  };
}
