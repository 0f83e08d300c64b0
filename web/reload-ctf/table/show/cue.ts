import type { JSX } from "preact";
import type { Hex, Seat } from "../../../../rules/reload-ctf/types.ts";
import type { Point } from "../../board/geometry.ts";

/** A keyframe, in the island's units and degrees. What it leaves out is at rest. */
export interface Pose {
  /** The share of the cue that has passed. Without it, poses are evenly spaced. */
  offset?: number;
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
  opacity?: number;
  /** Of the way to the next pose. */
  easing?: string;
}

interface Motion {
  delay?: number;
  ms: number;
  poses: Pose[];
}

/** A picture that is on the board for as long as it moves. */
export interface PropCue extends Motion {
  picture: JSX.Element;
  at: Point;
  /** It says what happened, so with reduced motion it is still shown, at rest. */
  tells?: boolean;
}

export interface PawnCue extends Motion {
  seat: Seat;
  /** The last pose is held until the scene ends. */
  holds?: boolean;
}

/** Moves the whole island. `about` is the point that a zoom leaves in place. */
export interface CameraCue extends Motion {
  about: Point;
}

export type Cue = PropCue | PawnCue | CameraCue;

/** Where things are on the screen, in the island's units from the top left of the sea. */
export interface Places {
  width: number;
  height: number;
  turned: boolean;
  /** Pixels to a unit. */
  scale: number;
  hex(at: Hex): Point;
  /** Undefined for a character who is off the island. */
  pawn(seat: Seat): Point | undefined;
}

/** `stretch` is how many of the moved element's own units make one of the island's. */
export const keyframesOf = (poses: Pose[], stretch = 1): Keyframe[] =>
  poses.map(({ offset, x = 0, y = 0, scale = 1, turn = 0, opacity = 1, easing = "ease-out" }) => ({
    offset,
    easing,
    opacity,
    translate: `${x * stretch}px ${y * stretch}px`,
    rotate: `${turn}deg`,
    scale,
  }));

/** So far along a line of this angle, in radians. */
export const along = (angle: number, distance: number): { x: number; y: number } => ({
  x: Math.cos(angle) * distance,
  y: Math.sin(angle) * distance,
});

export const between = (one: Point, other: Point): number => Math.hypot(other[0] - one[0], other[1] - one[1]);

/** Looks random, between 0 and 1, and is the same at every showing. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
