import type { Typed } from "../rules/game.ts";

/** How `bandeira verify` plays a game. */
export interface Trial {
  game: string;
  options: object;
  /** Listed actions that cannot be sent back as they are. */
  avoids?: Typed["type"][];
}

export const TRIALS: Trial[] = [
  { game: "reload-ctf", options: {} },
  { game: "territories", options: { judge: "honour" }, avoids: ["answer"] },
];

/** A match that its own clock ends, three seconds after it starts. */
export const TIMED: Trial = { game: "territories", options: { minutes: 0.05 } };
