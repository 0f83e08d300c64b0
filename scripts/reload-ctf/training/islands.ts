import { islandOf, MAP_BOOK, MAP_IDS, type MapId } from "../../../rules/reload-ctf/maps.ts";
import { setupOf } from "../../../rules/reload-ctf/trial/match.ts";
import type { Setup } from "../../../rules/reload-ctf/types.ts";

/**
 * Training plays these in place of the book's. Those two are tuned against Expert, and if it learnt on them, each
 * change to one would change the bot that the change was measured with.
 */
// biome-ignore format: the rows are a picture
const STAND_INS: Partial<Record<MapId, object>> = {
  lagoon: {
    superstar: 175,
    fame: { capture: 45, hq: 8 },
    map: islandOf({
      name: "Stand-in",
      rows: [
        "~ . V V . ~ ~ ~",
        " ~ J ~ ~ . J ~ ",
        "~ . . J M . M ~",
        " . R ~ ~ ~ B . ",
        "~ M . M J . . ~",
        " ~ J . ~ ~ J ~ ",
        "~ ~ ~ . V V . ~",
      ],
    }),
  },
  gates: {
    superstar: 160,
    fame: { capture: 45, hq: 6 },
    map: islandOf({
      name: "Stand-in",
      rows: [
        "~ ~ V O O ~ ~ ~",
        " ~ . . M . V ~ ",
        "~ . J . M J . ~",
        " . R ~ ~ ~ B . ",
        "~ . J M . J . ~",
        " ~ V . M . . ~ ",
        "~ ~ ~ O O V ~ ~",
      ],
      walls: [["0,-2", "-1,-1"]],
    }),
  },
};

/** The maps with room count twice. */
const MAPS = MAP_IDS.flatMap((id) => (MAP_BOOK[id].quick ? [id] : [id, id]));
const TAUGHT = MAPS.map((map) => setupOf(STAND_INS[map] ?? { map }));
const USUAL = MAPS.map((map) => setupOf({ map }));

export const taughtSetup = (seed: number): Setup => TAUGHT[seed % TAUGHT.length] as Setup;
export const usualSetup = (seed: number): Setup => USUAL[seed % USUAL.length] as Setup;
