import type { Territory } from "./board.ts";
import type { Options } from "./types.ts";

/** What a territory mostly asks of a team: a walk and a feat, a feat in the next room, or a typed answer. */
export type Pace = "walk" | "room" | "puzzle";

/** Minutes for one team to win one territory, failures, lost races and steals included. */
const MINUTES_EACH: Record<Pace, number> = { walk: 17, room: 4.4, puzzle: 1 };

/** With fewer places than this for each team, a match is over before its trumps matter. */
const FEWEST_EACH = 3;

export interface Estimate {
  minutes: number;
  placesEach: number;
  tooSmall: boolean;
}

export function paceOf(territories: readonly Pick<Territory, "lat" | "answers">[]): Pace {
  const mostly = (count: number): boolean => count * 2 > territories.length;
  if (mostly(territories.filter(({ lat }) => lat !== undefined).length)) return "walk";
  return mostly(territories.filter(({ answers }) => answers?.length).length) ? "puzzle" : "room";
}

/** Roughly how a match will go. `npm run simulate` checks the length against matches between bots. */
export function estimate(
  options: Pick<Options, "teams" | "minutes" | "closingMinutes">,
  territoryCount: number,
  pace: Pace = "walk",
): Estimate {
  const share = territoryCount / options.teams;
  const minutes = Math.min(options.minutes, share * MINUTES_EACH[pace] + options.closingMinutes);
  return { minutes: Math.ceil(minutes), placesEach: Math.floor(share), tooSmall: share < FEWEST_EACH };
}
