import type { ComponentType, JSX } from "preact";

/** The box that a game's poster is drawn in. `crop` fills one of another shape. */
export function PosterBox({ of: Picture, crop }: { of?: ComponentType; crop?: boolean }): JSX.Element {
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
