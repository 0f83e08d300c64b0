import type { Listing } from "./listing.ts";
import { reloadCtf } from "./reload-ctf/listing.ts";
import { territories } from "./territories/listing.ts";

export const LISTINGS: Listing[] = [reloadCtf, territories];

export const listingOf = (game: string): Listing | undefined => LISTINGS.find(({ id }) => id === game);
