import type { BotLevel } from "../game.ts";
import { type Entrant, type EventFormat, FEWEST_TEAMS, MOST_TEAMS } from "./types.ts";

const BULLET = /^(?:[-*–—]\s+|[•·◦▪●]\s*)/;
/** "3. ", "3) ", "(3) ", "3 - ", "3.º - ", "#3 ", or a spreadsheet's column of numbers. Not "3.14" or "7-A". */
const NUMBERING = /^(?:#\d{1,3}\s|\(?\d{1,3}(?:\t|\.?[ºª°](?:\t| [–-] |[.):] )| ?[.):–-]+(?![\dºª°]|\p{L}$)))/u;
/** "3.º" may number a list, or begin the name of a school class. */
const ORDINAL = /^(\d{1,3})\.?[ºª°]/;
const BOT_MARK = /\s*[([]\s*bot\b[\s:,-]*(easy|f[aá]cil|normal|hard|dif[ií]cil|expert|perito)?\s*[)\]]$/i;
/** Chat apps and word processors leave these in a copied list. The joiner that emoji need is not among them. */
const INVISIBLE = /[\u200b\u200e\u200f\u2060\ufeff]/g;

export const tidyName = (name: string): string =>
  name
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

function levelOf(word = ""): BotLevel {
  if (/^(ex|p)/i.test(word)) return "expert";
  if (/^[ef]/i.test(word)) return "easy";
  return /^[hd]/i.test(word) ? "hard" : "normal";
}

function entrantOf(line: string): Entrant {
  const name = tidyName(line);
  const mark = BOT_MARK.exec(name);
  return mark ? { name: name.slice(0, mark.index) || "Bot", bot: levelOf(mark[1]) } : { name, bot: null };
}

/** Ordinals number a list if they count its lines, and its teams can be told apart without them: not "1.º A" or "1ª Secção". */
function ordinalsCount(lines: string[]): boolean {
  const names = new Set<string>();
  return lines.every((line, index) => {
    const [mark, number] = ORDINAL.exec(line) ?? [];
    if (!mark || mark === line || NUMBERING.test(line)) return true;
    const name = entrantOf(line.slice(mark.length))
      .name.toLowerCase()
      .replace(/(^| )\p{L}$/u, "");
    return Number(number) === index + 1 && name !== "" && !names.has(name) && names.add(name);
  });
}

/** Numbers go only where the list is numbered, so that a lone "1. FC Porto" or "7 Colinas" keeps its name. */
function unnumbered(lines: string[]): string[] {
  const marks = ordinalsCount(lines) ? [NUMBERING, ORDINAL] : [NUMBERING];
  const bare = lines.map((line) => line.replace(marks.find((mark) => mark.test(line)) ?? "", ""));
  const numbered = bare.filter((line, index) => line !== lines[index]).length;
  if (numbered > 1 && numbered * 2 >= lines.length) return bare;
  const counted = lines.length > 1 && lines.every((line, index) => line.startsWith(`${index + 1} `));
  return counted ? lines.map((line) => line.replace(/^\d+ /, "")) : lines;
}

/** A list written as a sentence ends its lines with commas, and one saved as CSV may quote them. */
const unwrapped = (item: string): string =>
  item.replace(/[,;]+$/, "").replace(/^"((?:[^"]|"")*)"$/, (_, quoted) => quoted.replaceAll('""', '"'));

const filled = (parts: string[]): string[] => parts.map((part) => part.trim()).filter((part) => part !== "");

/** Reads a pasted list: a team a line, or one line of teams between commas. "(bot)" after a name makes it a bot. */
export function readRoster(pasted: string): Entrant[] {
  const lines = filled(pasted.replace(INVISIBLE, "").split(/[\r\n\u2028\u2029]/));
  if (lines[0]?.endsWith(":")) lines.shift();
  const items = lines.length === 1 ? filled(lines.join().split(/[;\t]|,(?![^(]{0,12}\))/)) : lines;
  return unnumbered(items.map((item) => unwrapped(item.replace(BULLET, ""))))
    .map(entrantOf)
    .filter(({ name }) => name !== "");
}

export type RosterFault =
  | { code: "too-few-teams" | "too-many-teams"; limit: number; count: number }
  | { code: "duplicate-team" | "name-too-long"; name: string };

/** The first thing that keeps these teams from making an event. */
export function rosterFault(
  teams: Entrant[],
  format: EventFormat,
  longestName: number,
  fewest = FEWEST_TEAMS,
): RosterFault | null {
  const count = teams.length;
  if (count < fewest) return { code: "too-few-teams", limit: fewest, count };
  if (count > MOST_TEAMS[format]) return { code: "too-many-teams", limit: MOST_TEAMS[format], count };
  const seen = new Set<string>();
  for (const { name } of teams) {
    if ([...name].length > longestName) return { code: "name-too-long", name };
    if (seen.has(name.toLowerCase())) return { code: "duplicate-team", name };
    seen.add(name.toLowerCase());
  }
  return null;
}
