import type { Territory } from "./board.ts";
import { metresTo, pinOf } from "./distance.ts";
import type { Options } from "./types.ts";

/**
 * What a territory mostly asks of a team: a walk across a town centre and a feat, a feat in the next room, or a typed
 * answer. A board whose pins are known gives the mean distance between them instead.
 */
export type Pace = "walk" | "room" | "puzzle" | { metres: number };

/** Minutes for one team to win one territory, failures, lost races and steals included. Fitted to matches between bots. */
const MINUTES_EACH = { walk: 18, room: 4.4, puzzle: 1 };
const METRES_A_MINUTE = 57;

/** With fewer places than this for each team, a match is over before its trumps matter. */
const FEWEST_EACH = 3;

export interface Estimate {
  minutes: number;
  placesEach: number;
  tooSmall: boolean;
}

export function paceOf(territories: readonly Pick<Territory, "lat" | "lon" | "answers">[]): Pace {
  const mostly = (count: number): boolean => count * 2 > territories.length;
  const pins = territories.map(pinOf).filter((pin) => pin !== null);
  if (mostly(pins.length)) {
    const gaps = pins.flatMap((from) => pins.map(([lat, lon]) => metresTo(from, { lat, lon }) ?? 0));
    return { metres: gaps.reduce((sum, gap) => sum + gap) / gaps.length };
  }
  return mostly(territories.filter(({ answers }) => answers?.length).length) ? "puzzle" : "room";
}

/** Roughly how a match will go. `npm run simulate` checks the length against matches between bots. */
export function estimate(
  options: Pick<Options, "teams" | "minutes" | "closingMinutes">,
  territoryCount: number,
  pace: Pace = "walk",
): Estimate {
  const share = territoryCount / options.teams;
  const each = typeof pace === "string" ? MINUTES_EACH[pace] : MINUTES_EACH.room + pace.metres / METRES_A_MINUTE;
  const minutes = Math.min(options.minutes, share * each + options.closingMinutes);
  return { minutes: Math.ceil(minutes), placesEach: Math.floor(share), tooSmall: share < FEWEST_EACH };
}
