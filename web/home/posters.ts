import type { ComponentType } from "preact";
import { Poster as ReloadPoster } from "../reload-ctf/Poster.tsx";
import { Poster as TerritoriesPoster } from "../territories/Poster.tsx";

/** Each game's picture, in a 600 by 250 SVG. They are apart from the listings, which every match page loads. */
export const POSTERS: Record<string, ComponentType> = { "reload-ctf": ReloadPoster, territories: TerritoriesPoster };
