import type { Result, Side } from "../game.ts";

/** A table has a home and an away team. The wire and storage call their corners red and blue, whatever the game. */
export const HOME = "red";
export const AWAY = "blue";
export const CORNERS = [HOME, AWAY] as const;
export type Corner = (typeof CORNERS)[number];

export const otherCorner = (corner: Corner): Corner => (corner === HOME ? AWAY : HOME);

// The home team plays a game's first side, and the away team its second.

export const cornerOf = (sides: readonly Side[], side: Side): Corner => CORNERS[sides.indexOf(side)] as Corner;

export const sideIn = (sides: readonly Side[], corner: Corner): Side => sides[CORNERS.indexOf(corner)] as Side;

export const scoreByCorner = (sides: readonly Side[], score: Record<Side, number>): Record<Corner, number> => ({
  [HOME]: score[sideIn(sides, HOME)] ?? 0,
  [AWAY]: score[sideIn(sides, AWAY)] ?? 0,
});

export const resultByCorner = (sides: readonly Side[], { winners, reason }: Result): Result<Corner> => ({
  winners: winners.map((side) => cornerOf(sides, side)),
  reason,
});
