import { seeded } from "../../rules/seeded.ts";
import type { Board, Corner, Territory } from "../../rules/territories/board.ts";
import { BOARD_LIMITS, jsonBytes } from "../../rules/territories/boards/limits.ts";

/** As many territories as a board may have, with long challenges, and outlines that fill it to its limit in bytes. */
export function largestBoard(): Board {
  const random = seeded(1);
  const near = (degrees: number): number => degrees + random(100_000) / 1e6;
  const corner = (): Corner => [Number(near(38.7).toFixed(6)), Number(near(-9.2).toFixed(6))];
  const territory = (_: unknown, index: number): Territory => ({
    name: `Praça ${index}`,
    challenge: Array.from({ length: BOARD_LIMITS.challenge }, () => "aeiouçdlmnrst"[random(13)]).join(""),
    points: 1 + random(9),
    lat: corner()[0],
    lon: corner()[1],
    outline: Array.from({ length: BOARD_LIMITS.corners }, corner),
  });
  const board = { name: "The largest", territories: Array.from({ length: BOARD_LIMITS.mostTerritories }, territory) };
  while (jsonBytes(board) > BOARD_LIMITS.bytes) for (const { outline } of board.territories) outline?.pop();
  return board;
}
