import type { Territory } from "./board.ts";
import { readCode } from "./codes.ts";
import type { Named } from "./events.ts";
import { type Match, takeAtRandom } from "./match.ts";
import { perTeam, type Team, teamsIn } from "./teams.ts";
import type { Revealed, Setup, State } from "./types.ts";

export const inPlay = (state: State): Revealed[] => state.territories.filter(({ status }) => status === "in-play");

export const neutrals = (state: State): Revealed[] => inPlay(state).filter(({ owner }) => owner === null);

export const setAside = (state: State): Revealed[] => state.territories.filter(({ status }) => status === "aside");

/** For an id that a client sent. */
export const findInPlay = (state: State, id: string | undefined): Revealed | undefined =>
  state.territories.find((territory) => territory.id === id && territory.status === "in-play");

/** For an id that is known to be good. */
export function revealed(state: State, id: string | undefined): Revealed {
  const territory = state.territories.find((candidate) => candidate.id === id);
  if (!territory) throw new Error(`No territory ${id} has been revealed`);
  return territory;
}

export function onBoard(setup: Setup, { index }: { index: number }): Territory {
  const territory = setup.board.territories[index];
  if (!territory) throw new Error(`The board has no territory at position ${index}`);
  return territory;
}

export const isTyped = (territory: Territory): boolean => Boolean(territory.answers?.length);

/** A typed answer needs no photo, unless its territory asks for one. */
export const needsPhoto = (setup: Setup, territory: Territory): boolean =>
  territory.photo ?? (setup.photos && !isTyped(territory));

export const needsCode = ({ qr, code }: Territory): boolean => Boolean(qr && code);

/** Only among those in play, so that a code says nothing about a hidden territory. */
export const findByCode = (setup: Setup, state: State, code: string): Revealed | undefined =>
  inPlay(state).find((territory) => onBoard(setup, territory).code === readCode(code));

export const hintMinutesOf = (setup: Setup, territory: Territory): number =>
  territory.hintMinutes ?? setup.challengeMinutes / 5;

export const named = (setup: Setup, territory: Revealed): Named => ({
  territory: territory.id,
  name: onBoard(setup, territory).name,
});

/** Positions in the board's list that were never revealed. */
export function hidden(setup: Setup, state: State): number[] {
  const gone = new Set([...state.territories.map(({ index }) => index), ...state.struck]);
  return [...setup.board.territories.keys()].filter((index) => !gone.has(index));
}

/** What officials call a hidden territory. */
export const hiddenId = (index: number): string => `h${index + 1}`;

/** A hidden territory's position, for the id that officials know it by. */
export const findHidden = (setup: Setup, state: State, id: string): number | undefined =>
  hidden(setup, state).find((index) => hiddenId(index) === id);

/** [H] Territories that a Shuffle set aside come back only once no hidden one is left. */
export function revealOne({ setup, state, events, random }: Match): void {
  const index = takeAtRandom(hidden(setup, state), random);
  if (index !== undefined) {
    const id = `t${state.territories.length + 1}`;
    state.territories.push({ id, index, status: "aside", owner: null, locked: false, readBy: [], bars: {} });
  }
  const territory = index === undefined ? takeAtRandom(setAside(state), random) : state.territories.at(-1);
  if (!territory) return;
  territory.status = "in-play";
  events.push({ type: "revealed", ...named(setup, territory) });
}

export const ownedBy = (state: State, team: Team): Revealed[] => inPlay(state).filter(({ owner }) => owner === team);

export const bonusOf = ({ bonuses = [] }: Pick<State, "bonuses">, team: Team): number =>
  bonuses.reduce((sum, bonus) => sum + (bonus.team === team && !bonus.revoked ? bonus.points : 0), 0);

export const pointsOf = (setup: Setup, state: State, team: Team): number =>
  ownedBy(state, team).reduce((sum, territory) => sum + onBoard(setup, territory).points, bonusOf(state, team));

export const score = (setup: Setup, state: State): Record<Team, number> =>
  perTeam(teamsIn(state), (team) => pointsOf(setup, state, team));

/** [P] A territory has at most one thief. */
export const thiefAt = (state: State, id: string): Team | undefined =>
  teamsIn(state).find((team) => state.teams[team].doing?.steal && state.teams[team].doing.territory === id);
