import type { JSX } from "preact";
import { LISTINGS } from "./games.ts";
import { preloaded } from "./shell/preload.ts";

const POSTERS = new Map(LISTINGS.map(({ id, poster }) => [id, preloaded(poster)]));

/** A game's picture. `crop` fills a box of another shape. */
export function Poster({ game, crop }: { game: string; crop?: boolean }): JSX.Element {
  const Picture = POSTERS.get(game)?.().Poster;
  return (
    <svg
      class="poster"
      viewBox="0 0 600 250"
      preserveAspectRatio={crop ? "xMidYMid slice" : undefined}
      aria-hidden="true"
    >
      {Picture && <Picture />}
    </svg>
  );
}
