import type { Language } from "../game.ts";
import { hexAt, opposite } from "./hex.ts";
import { FAME, SUPERSTAR } from "./numbers.ts";
import type { FameKind, GameMap, Hex, MapHex, Setup } from "./types.ts";

const LEGEND: Record<string, Omit<MapHex, "at">> = {
  ".": { terrain: "plains" },
  b: { terrain: "plains", beacons: 1 },
  O: { terrain: "plains", portal: true },
  J: { terrain: "jungle" },
  M: { terrain: "mountain" },
  V: { terrain: "village", crate: 2 },
  T: { terrain: "tower" },
  R: { terrain: "hq", team: "red" },
  B: { terrain: "hq", team: "blue" },
};

export interface BookMap {
  map: GameMap;
  description: Record<Language, string>;
  /** Its HQs are so near that a flag can be taken in the first round. */
  quick?: boolean;
  /** [H] numbers that replace the usual ones, unless the match's options give their own. */
  suggests?: { superstar?: number; fame?: Partial<Record<FameKind, number>> };
}

interface Drawing {
  name: GameMap["name"];
  /** Rows of `LEGEND` signs, two columns to a hex, centred on `0,0`. `~` is water. */
  rows: string[];
  /** Each also stands on the opposite side. */
  walls?: [Hex, Hex][];
}

export function islandOf({ name, rows, walls = [] }: Drawing): GameMap {
  const middle = (rows.length - 1) / 2;
  const centre = (Math.max(...rows.map((row) => row.length)) - 1) / 2;
  const hexes = rows.flatMap((row, index) =>
    [...row].flatMap((sign, column) => {
      const r = index - middle;
      const hex = LEGEND[sign];
      return hex ? [{ at: hexAt((column - centre - r) / 2, r), ...hex }] : [];
    }),
  );
  const mirrored = walls.map(([a, b]): [Hex, Hex] => [opposite(a), opposite(b)]);
  return { name, hexes, walls: [...walls, ...mirrored] };
}

const drawn = ({ name, rows, walls, ...about }: Drawing & Omit<BookMap, "map">): BookMap => ({
  map: islandOf({ name, rows, walls }),
  ...about,
});

// biome-ignore format: the rows are a picture
export const MAP_BOOK = {
  lagoon: drawn({
    name: { en: "Blue Lagoon", pt: "Lagoa Azul" },
    description: {
      en: "Two shores round a lagoon, and villages on the long way. Which way will they come?",
      pt: "Duas margens à volta de uma lagoa, e aldeias pelo caminho longo. Por onde virão?",
    },
    suggests: { superstar: 165, fame: { capture: 45, hq: 8 } },
    rows: [
      "~ . J V . ~ ~ ~",
      " ~ . ~ ~ . V ~ ",
      "~ . J . M . M ~",
      " . R ~ ~ ~ B . ",
      "~ M . M . J . ~",
      " ~ V . ~ ~ . ~ ",
      "~ ~ ~ . V J . ~",
    ],
  }),
  valleys: drawn({
    name: { en: "Beacon Valleys", pt: "Vales dos Sinais" },
    description: {
      en: "Beacons and a tower behind each camp, and four villages to gear up in.",
      pt: "Sinalizadores e uma torre junto de cada base, e quatro aldeias para te equipares.",
    },
    suggests: { superstar: 165, fame: { capture: 48, hq: 7, beacon: 5 } },
    rows: [
      "~ b T ~ ~ ~ ~ ~",
      " b V J V b J ~ ",
      "~ . M J M . M ~",
      " . R . ~ . B . ",
      "~ M . M J M . ~",
      " ~ J b V J V b ",
      "~ ~ ~ ~ ~ T b ~",
    ],
  }),
  gates: drawn({
    name: { en: "Far Gates", pt: "Portas Distantes" },
    description: {
      en: "Climb the pass, or go the long way to a portal and come out behind them.",
      pt: "Sobe o desfiladeiro, ou vai pelo caminho longo até um portal e sai-lhes nas costas.",
    },
    suggests: { superstar: 155, fame: { capture: 45, hq: 6 } },
    rows: [
      "~ ~ V O O ~ ~ ~",
      " ~ . . M . M ~ ",
      "~ J J . M . J ~",
      " . R ~ ~ ~ B . ",
      "~ J . M . J J ~",
      " ~ M . M . . ~ ",
      "~ ~ ~ O O V ~ ~",
    ],
    walls: [["0,-2", "-1,-1"]],
  }),
  meadow: drawn({
    name: { en: "Open Meadow", pt: "Prado Aberto" },
    description: {
      en: "Open ground with no cover, and two hills to shoot from.",
      pt: "Campo aberto, sem abrigo, com dois montes de onde disparar.",
    },
    quick: true,
    rows: [
      "  . . . . .  ",
      " ~ . M . B . ",
      "~ . V . V . ~",
      " . R . M . ~ ",
      "  . . . . .  ",
    ],
  }),
  jungle: drawn({
    name: { en: "Deep Jungle", pt: "Selva Cerrada" },
    description: {
      en: "Stealth almost everywhere, so fights are at arm's length.",
      pt: "Furtividade quase por todo o lado: luta-se corpo a corpo.",
    },
    quick: true,
    rows: [
      "  . J J . J  ",
      " J ~ J J J ~ ",
      "~ R V J V B ~",
      " ~ J J J ~ J ",
      "  J . J J .  ",
    ],
  }),
  fortress: drawn({
    name: { en: "Twin Forts", pt: "Fortes Gémeos" },
    description: {
      en: "Walled forts: go in by the gates, or break through.",
      pt: "Fortes muralhados: entra pelos portões ou deita um muro abaixo.",
    },
    quick: true,
    rows: [
      "  ~ . J . ~  ",
      " ~ . . . . ~ ",
      "~ R V J V B ~",
      " ~ . . . . ~ ",
      "  ~ . J . ~  ",
    ],
    walls: [["-1,0", "0,-1"], ["-1,0", "-1,1"], ["-2,1", "-2,2"], ["-1,-1", "0,-2"]],
  }),
  portals: drawn({
    name: { en: "Portal Isles", pt: "Ilhas dos Portais" },
    description: {
      en: "Portals join the far shores, so nobody is ever far away.",
      pt: "Os portais ligam as margens: ninguém está longe.",
    },
    quick: true,
    rows: [
      "  ~ ~ O . ~  ",
      " . . M . B . ",
      "O M V . V M O",
      " . R . M . . ",
      "  ~ . O ~ ~  ",
    ],
  }),
  peaks: drawn({
    name: { en: "High Pass", pt: "Desfiladeiro" },
    description: {
      en: "Mountains slow the runners and lengthen the shots.",
      pt: "As montanhas travam quem corre e alongam os tiros.",
    },
    quick: true,
    rows: [
      "  . M J J .  ",
      " V . M . B ~ ",
      "~ M . M . M ~",
      " ~ R . M . V ",
      "  . J J M .  ",
    ],
  }),
  beacons: drawn({
    name: { en: "Signal Tower", pt: "Torre de Sinais" },
    description: {
      en: "Beacons and a tower offer a second road to fame.",
      pt: "Os sinalizadores e a torre são outro caminho para a Fama.",
    },
    quick: true,
    rows: [
      "  ~ b J b ~  ",
      " ~ b M . B . ",
      "~ . V T V . ~",
      " . R . M b ~ ",
      "  ~ b J b ~  ",
    ],
  }),
};

export type MapId = keyof typeof MAP_BOOK;
export const MAP_IDS = Object.keys(MAP_BOOK) as MapId[];
/** For options that name no map. Programs rely on it, so it stays the same in every release. */
export const UNNAMED_MAP: MapId = "meadow";

export type Numbers = Pick<Setup, "superstar" | "fame">;

/** The numbers that a match has unless its options say otherwise. A custom map has the usual ones. */
export function numbersFor(id?: MapId): Numbers {
  const suggests = id && MAP_BOOK[id].suggests;
  return { superstar: suggests?.superstar ?? SUPERSTAR.default, fame: { ...FAME, ...suggests?.fame } };
}
