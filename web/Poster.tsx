import type { JSX } from "preact";
import { LISTINGS } from "./games.ts";
import { PosterBox } from "./PosterBox.tsx";
import { preloaded } from "./shell/preload.ts";

const POSTERS = new Map(LISTINGS.map(({ id, poster }) => [id, preloaded(poster)]));

/** A game's picture, for a page that shows every game's. */
export const Poster = ({ game }: { game: string }): JSX.Element => <PosterBox of={POSTERS.get(game)?.().Poster} />;
