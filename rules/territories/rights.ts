import type { Viewer } from "../game.ts";
import { ALL_TEAMS, type Team, teamsOf } from "./teams.ts";
import { type Claim, REFEREE, type Revealed, type Setup, type State } from "./types.ts";

export const teamOf = (seat: string): Team | undefined => ALL_TEAMS.find((team) => team === seat);

export const isOfTeam = (viewer: Viewer, team: Team): boolean => viewer.seats.includes(team);

export const runsTheMatch = (viewer: Viewer): boolean => viewer.host || viewer.seats.includes(REFEREE);

/** May know hidden territories and answers. Whoever also plays may not. */
export const isOfficial = (viewer: Viewer): boolean => runsTheMatch(viewer) && !viewer.seats.some(teamOf);

/** A challenge is read by the teams that have begun it, and by everyone once its territory has an owner. */
export const readsChallenge = (viewer: Viewer, { owner, readBy }: Revealed): boolean =>
  isOfficial(viewer) || owner !== null || readBy.some((team) => isOfTeam(viewer, team));

/** The seat whose verdict a claim waits for. The `rival` judge exists only between two teams. */
export const judgeOf = (setup: Setup, claim: Claim): string =>
  (setup.judge === "rival" && teamsOf(setup).find((team) => team !== claim.team)) || REFEREE;

/** A claim's photo is for its team and the judges, until the gallery is opened. */
export const seesPhotoOf = (setup: Setup, state: State, viewer: Viewer, claim: Claim): boolean =>
  state.galleryOpen ||
  runsTheMatch(viewer) ||
  isOfTeam(viewer, claim.team) ||
  viewer.seats.includes(judgeOf(setup, claim));
