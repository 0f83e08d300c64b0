import { CHARACTERS } from "../../rules/reload-ctf/characters.ts";
import { coordinates } from "../../rules/reload-ctf/hex.ts";
import { type Measure, meets, type Survey } from "../../rules/reload-ctf/trial/survey.ts";
import type { GameMap, Terrain } from "../../rules/reload-ctf/types.ts";
import { marked } from "../simulation/figures.ts";

const cell = ({ rates }: Survey, measure: Measure): string => marked(rates[measure], meets(measure, rates[measure]));

export const balanceRow = (found: Survey): Record<string, string> => ({
  "Starter wins": cell(found, "starter"),
  "A capture": cell(found, "captured"),
  "More captures wins": cell(found, "decisive"),
  Superstar: cell(found, "superstar"),
  "Two captures": cell(found, "twoCaptures"),
  Supply: cell(found, "supply"),
  "Brawler wins": cell(found, "brawler"),
  "Sitter wins": cell(found, "sitter"),
  "Best character": `${CHARACTERS[found.strongest].name} ${cell(found, "character")}`,
});

export const roomRow = (found: Survey): Record<string, string> => ({
  "Flag in round 1": cell(found, "earlyFlag"),
  "Hexes trodden": cell(found, "trodden"),
  "Busiest route": cell(found, "route"),
  "Behind at half time wins": cell(found, "comeback"),
});

const SIGNS: Record<Terrain, string> = { plains: " ", jungle: "J", mountain: "M", village: "V", tower: "T", hq: "H" };
const SHADES = " ░▒▓█";
const WIDTH = 6;

export const HEAT_KEY =
  "The share of matches in which each hex is stood on. H is an HQ, V a village, T a tower, M a mountain, J jungle.";

/** The island in text, each hex as a shade, a percentage and its terrain. */
export function heatMap({ hexes }: GameMap, { heat }: Survey): string {
  const cells = hexes.map(({ at, terrain }) => {
    const [q, r] = coordinates(at);
    const share = heat[at] ?? 0;
    const shade = SHADES[Math.min(Math.floor(share * SHADES.length), SHADES.length - 1)];
    const text = `${shade}${String(Math.round(share * 100)).padStart(3)}${SIGNS[terrain]}`;
    return { row: r, column: (q + r / 2) * WIDTH, text };
  });
  const left = Math.min(...cells.map(({ column }) => column));
  const top = Math.min(...cells.map(({ row }) => row));
  const lines: string[] = [];
  for (const { row, column, text } of cells.sort((a, b) => a.column - b.column)) {
    lines[row - top] = (lines[row - top] ?? "").padEnd(column - left) + text;
  }
  return Array.from(lines, (line = "") => line.trimEnd()).join("\n");
}
