import { MAP_BOOK, MAP_IDS, type MapId, type Numbers, numbersFor } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";

export const MAP_GROUPS: [group: "roomy" | "quick", ids: MapId[]][] = [
  ["roomy", MAP_IDS.filter((id) => !MAP_BOOK[id].quick)],
  ["quick", MAP_IDS.filter((id) => MAP_BOOK[id].quick)],
];

/** A match stores its map whole, without an id. */
export const inBook = (map: GameMap): MapId | undefined =>
  MAP_IDS.find((id) => JSON.stringify(MAP_BOOK[id].map) === JSON.stringify(map));

export const suggestedFor = (map: MapId | GameMap): Numbers => numbersFor(typeof map === "string" ? map : inBook(map));
