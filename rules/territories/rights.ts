import type { Photos, Viewer } from "../game.ts";
import { amended } from "./amendments.ts";
import type { Territory } from "./board.ts";
import { ALL_TEAMS, type Team, teamsOf } from "./teams.ts";
import { findHidden, needsPhoto, onBoard, revealed } from "./territory.ts";
import { type Claim, REFEREE, type Revealed, type Setup, type State } from "./types.ts";

export const teamOf = (seat: string): Team | undefined => ALL_TEAMS.find((team) => team === seat);

export const isOfTeam = (viewer: Viewer, team: Team): boolean => viewer.seats.includes(team);

export const runsTheMatch = (viewer: Viewer): boolean => viewer.host || viewer.seats.includes(REFEREE);

/** May know hidden territories and answers. Whoever also plays may not. */
export const isOfficial = (viewer: Viewer): boolean => runsTheMatch(viewer) && !viewer.seats.some(teamOf);

/** A challenge is read by the teams that have begun it, and by everyone once its territory has an owner. */
export const readsChallenge = (viewer: Viewer, { owner, readBy }: Revealed): boolean =>
  isOfficial(viewer) || owner !== null || readBy.some((team) => isOfTeam(viewer, team));

/** The territory's picture, if it has one that this viewer may see now. */
export function pictureOf(setup: Setup, state: State, viewer: Viewer, id: string): string | undefined {
  const territory = state.territories.find((candidate) => candidate.id === id);
  if (isOfficial(viewer)) return setup.board.territories[territory?.index ?? findHidden(setup, state, id) ?? -1]?.picture;
  return territory?.status === "in-play" ? shownPicture(viewer, territory, onBoard(setup, territory)) : undefined;
}

export const shownPicture = (viewer: Viewer, territory: Revealed, printed: Territory): string | undefined =>
  printed.pictureOnTile || readsChallenge(viewer, territory) ? printed.picture : undefined;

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
    const doing = team && state.teams[team].doing;
    if (doing?.stage !== "challenge") return false;
    const current = amended(setup, state);
    return needsPhoto(current, onBoard(current, revealed(state, doing.territory)));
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
