import type { Listing } from "./listing.ts";
import { reloadCtf } from "./reload-ctf/listing.ts";
import { territories } from "./territories/listing.ts";

export const LISTINGS: Listing[] = [reloadCtf, territories];

export const listingOf = (game: string): Listing | undefined => LISTINGS.find(({ id }) => id === game);

/** How long a match with these options usually lasts. It is 0 for a game that this build does not know. */
export const minutesOf = ({ game, options }: { game: string; options: unknown }): number =>
  listingOf(game)?.minutes(options as never) ?? 0;

/** Whether to offer play on cardboard: for a game that comes in a box, and wherever it has been taken up already. */
export const offersCardboard = (
  { game, cardboard }: { game: string; cardboard: boolean },
  table?: { cardboard?: boolean; claimed?: object },
): boolean => Boolean(listingOf(game)?.cardboard || cardboard || table?.cardboard || table?.claimed);
