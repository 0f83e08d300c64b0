import type { Side, Text } from "../rules/game.ts";

export interface Livery {
  name: Text;
  /** "Red team", which in Portuguese takes the feminine. */
  team: Text;
  /** An SVG path in a box of 20 by 20, so that colour is never the only sign. */
  shape: string;
}

const livery = (en: string, pt: string, feminine: string, shape: string): Livery => ({
  name: { en, pt },
  team: { en: `${en} team`, pt: `Equipa ${feminine}` },
  shape,
});

/** Every side that a game may declare. palette.css gives each its colours, as a class of the same name. */
export const PALETTE: Record<Side, Livery> = {
  red: livery("Red", "Vermelho", "vermelha", "M10 .5 19.5 10 10 19.5.5 10z"),
  blue: livery("Blue", "Azul", "azul", "M10 1.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17z"),
  green: livery("Green", "Verde", "verde", "M10 1.5 19.5 18H.5z"),
  yellow: livery(
    "Yellow",
    "Amarelo",
    "amarela",
    "M10 .5l3 6.2 6.8 1-4.9 4.7 1.2 6.8L10 16l-6.1 3.2 1.2-6.8L.2 7.7l6.8-1z",
  ),
  purple: livery("Purple", "Roxo", "roxa", "M2 2h16v16H2z"),
  orange: livery("Orange", "Laranja", "laranja", "M2 1h16l-5.5 9 5.5 9H2l5.5-9z"),
  teal: livery("Teal", "Turquesa", "turquesa", "M6.5 1h7v5.5H19v7h-5.5V19h-7v-5.5H1v-7h5.5z"),
  pink: livery("Pink", "Rosa", "rosa", "M10 19 2.3 10.8A5 5 0 0 1 10 4.5a5 5 0 0 1 7.7 6.3z"),
  brown: livery("Brown", "Castanho", "castanha", "M10 .5 20 10h-3v9H3v-9H0z"),
  grey: livery(
    "Grey",
    "Cinzento",
    "cinzenta",
    "M10 1a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 4.5a4.5 4.5 0 1 1 0 9 4.5 4.5 0 0 1 0-9z",
  ),
  lime: livery("Lime", "Lima", "lima", "M13 0 2 11.5h6L6.5 20 18 8h-6.5z"),
  navy: livery("Navy", "Marinho", "azul-marinho", "M11 1a9 9 0 1 0 8 12A7.5 7.5 0 0 1 11 1z"),
};

const OFFICIAL: Livery = {
  name: { en: "Referee", pt: "Árbitro" },
  team: { en: "Referee", pt: "Árbitro" },
  shape: "M10 1l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V4z",
};

export const liveryOf = (side: Side | null): Livery => (side && PALETTE[side]) || OFFICIAL;
