import type { Listing } from "./listing.ts";
import { reloadCtf } from "./reload-ctf/listing.ts";
import { territories } from "./territories/listing.ts";

export const LISTINGS: Listing[] = [reloadCtf, territories];

export const listingOf = (game: string): Listing | undefined => LISTINGS.find(({ id }) => id === game);

/** How long a match with these options usually lasts. It is 0 for a game that this build does not know. */
export const minutesOf = ({ game, options }: { game: string; options: unknown }): number =>
  listingOf(game)?.minutes(options as never) ?? 0;
