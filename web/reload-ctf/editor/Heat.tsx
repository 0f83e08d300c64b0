import type { JSX } from "preact";
import { outline, RADIUS } from "../board/geometry.ts";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Tints a hex from a cold blue to a hot yellow, by the share of matches in which it was stood on. */
export function Heat({ share }: { share: number }): JSX.Element {
  return (
    <g class="rl-editor-heat" style={{ "--heat": percent(share) }}>
      <polygon points={outline(RADIUS - 2)} />
      <text y="27">{percent(share)}</text>
    </g>
  );
}
