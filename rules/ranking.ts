import type { Ranking, Side } from "./game.ts";

/** Positive if the first list of figures is the better. Each figure counts only where those before it are level. */
export const lead = (one: number[], other: number[]): number =>
  one.reduce((gap, value, index) => gap || value - (other[index] ?? 0), 0);

/** Ranks sides by a list of figures each. Those that nothing separates share a place, in the order given. */
export function rankBy<Ranked extends Side>(
  sides: readonly Ranked[],
  meritOf: (side: Ranked) => number[],
): Ranking<Ranked> {
  const merits = sides.map(meritOf);
  const places = sides.map((): Ranked[] => []);
  merits.forEach((merit, index) => {
    const ahead = merits.reduce((count, other) => count + Number(lead(other, merit) > 0), 0);
    places[ahead]?.push(sides[index] as Ranked);
  });
  return places.filter((place) => place.length > 0);
}

/** A side's place from 1. After two that share the first comes the third. */
export function placeOf(ranking: Ranking, side: Side): number {
  const index = ranking.findIndex((place) => place.includes(side));
  return 1 + ranking.slice(0, index).flat().length;
}
