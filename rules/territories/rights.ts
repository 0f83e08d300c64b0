import type { Photos, Viewer } from "../game.ts";
import { ALL_TEAMS, type Team, teamsOf } from "./teams.ts";
import { type Claim, REFEREE, type Setup, type State } from "./types.ts";

export const teamOf = (seat: string): Team | undefined => ALL_TEAMS.find((team) => team === seat);

export const isOfTeam = (viewer: Viewer, team: Team): boolean => viewer.seats.includes(team);

export const runsTheMatch = (viewer: Viewer): boolean => viewer.host || viewer.seats.includes(REFEREE);

/** May know hidden territories and answers. Whoever also plays may not. */
export const isOfficial = (viewer: Viewer): boolean => runsTheMatch(viewer) && !viewer.seats.some(teamOf);

/** The seat whose verdict a claim waits for. The `rival` judge exists only between two teams. */
export const judgeOf = (setup: Setup, claim: Claim): string =>
  (setup.judge === "rival" && teamsOf(setup).find((team) => team !== claim.team)) || REFEREE;

/** A claim's photo is for its team and the judges, until the gallery is opened. */
export const seesPhotoOf = (setup: Setup, state: State, viewer: Viewer, claim: Claim): boolean =>
  state.galleryOpen ||
  runsTheMatch(viewer) ||
  isOfTeam(viewer, claim.team) ||
  viewer.seats.includes(judgeOf(setup, claim));

export const photos: Photos<Setup, State> = {
  mayAdd(setup, state, seat) {
    const team = teamOf(seat);
    return setup.photos && team !== undefined && state.teams[team].doing?.stage === "challenge";
  },
  quoted: (action) => ("photo" in action ? (action.photo as number | undefined) : undefined),
  // Quoting the rival's photo in a claim of one's own must not unlock it, so the claim has to be its owner's.
  maySee: (setup, state, viewer, photo) =>
    runsTheMatch(viewer) ||
    viewer.seats.includes(photo.seat) ||
    state.claims.some(
      (claim) => claim.photo === photo.id && claim.team === photo.seat && seesPhotoOf(setup, state, viewer, claim),
    ),
};
