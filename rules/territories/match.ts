import type { Moment, Random } from "../game.ts";
import { amended } from "./amendments.ts";
import type { LogEvent } from "./events.ts";
import { hasTwoTeams, type Team } from "./teams.ts";
import type { Doing, NoChance, Setup, State } from "./types.ts";

/** The version being written: a private copy of the state, which the rules change in place. */
export interface Match {
  setup: Setup;
  state: State;
  events: LogEvent[];
  /** In match time. */
  now: number;
  /** The absolute time. */
  realTime: number;
  random: Random;
}

export function draft(setup: Setup, state: State, moment: Moment): Match {
  const now = state.pausedAt ?? moment.now - state.origin;
  return {
    setup: amended(setup, state),
    state: JSON.parse(JSON.stringify(state)),
    events: [],
    now,
    realTime: moment.now,
    random: moment.random,
  };
}

/** Starts the clocks again from where a pause left them. Claims keep the time at which they were really made. */
export function resume({ state, now, realTime }: Match): void {
  if (state.pausedAt === null) return;
  for (const claim of state.claims) claim.realTime ??= state.origin + claim.madeAt;
  Object.assign(state, { origin: realTime - now, pausedAt: null });
}

export const hasStopped = (state: State): boolean => state.ending !== null || state.result !== null;

/** [H] Two teams wait for a Shuffle's answer before any neutral challenge. With more, nobody does. */
export const waitsForShuffle = (state: State): boolean => state.shuffle !== null && hasTwoTeams(state);

/** When play stops, unless the host decides otherwise. */
export const stopsAt = ({ endsAt, closesAt }: Pick<State, "endsAt" | "closesAt">): number =>
  Math.min(endsAt, closesAt ?? endsAt);

export const milliseconds = (minutes: number): number => Math.round(minutes * 60_000);

export const inMinutes = (match: Match, minutes: number): number => match.now + milliseconds(minutes);

/** Removes a random item from the list and returns it. */
export function takeAtRandom<Item>(items: Item[], random: Random): Item | undefined {
  return items.length > 0 ? items.splice(random(items.length), 1)[0] : undefined;
}

export function setDoing(match: Match, team: Team, doing: Doing | null): void {
  Object.assign(match.state.teams[team], { doing, since: match.now });
}

export function setOff(match: Match, team: Team, territory: string, purpose: Partial<Doing> = {}): void {
  const plain = { steal: false, secondChance: false, unverified: false, deadline: null };
  setDoing(match, team, { territory, stage: "travel", ...plain, ...purpose });
}

export function closeChance(match: Match, team: Team, why: NoChance): void {
  if (match.state.teams[team].chance) Object.assign(match.state.teams[team], { chance: null, noChance: why });
}
