import type { Photos, Viewer } from "../game.ts";
import { amended } from "./amendments.ts";
import type { Territory } from "./board.ts";
import type { LogEvent } from "./events.ts";
import { isOfficial, readsChallenge, runsTheMatch, seesPhotoOf, teamOf } from "./rights.ts";
import { findHidden, onBoard, revealed } from "./territory.ts";
import type { Revealed, Setup, State } from "./types.ts";

/** The territory's picture, if it has one that this viewer may see now. */
export function pictureOf(setup: Setup, state: State, viewer: Viewer, id: string): string | undefined {
  const territory = state.territories.find((candidate) => candidate.id === id);
  if (isOfficial(viewer))
    return setup.board.territories[territory?.index ?? findHidden(setup, state, id) ?? -1]?.picture;
  return territory?.status === "in-play" ? shownPicture(viewer, territory, onBoard(setup, territory)) : undefined;
}

export const shownPicture = (viewer: Viewer, territory: Revealed, printed: Territory): string | undefined =>
  printed.pictureOnTile || readsChallenge(viewer, territory) ? printed.picture : undefined;

export const photos: Photos<Setup, State, LogEvent> = {
  mayAdd(setup, state, seat) {
    const team = teamOf(seat);
    const doing = team && state.teams[team].doing;
    if (doing?.stage !== "challenge") return false;
    const current = amended(setup, state);
    // A client may upload one with any challenge of such a match, though a typed answer does not need it.
    return onBoard(current, revealed(state, doing.territory)).photo ?? current.photos;
  },
  quoted: (action) => ("photo" in action ? (action.photo as number | undefined) : undefined),
  // Quoting the rival's photo in a claim of one's own must not unlock it, so the claim has to be its owner's.
  maySee: (setup, state, viewer, photo) =>
    runsTheMatch(viewer) ||
    viewer.seats.includes(photo.seat) ||
    state.claims.some(
      (claim) => claim.photo === photo.id && claim.team === photo.seat && seesPhotoOf(setup, state, viewer, claim),
    ),
  deleted: (state, id) => ({
    state: { ...state, deletedPhotos: [...(state.deletedPhotos ?? []), id] },
    events: [{ type: "photo-deleted" }],
  }),
};
