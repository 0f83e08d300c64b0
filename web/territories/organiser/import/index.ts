import type { Language } from "../../../../rules/game.ts";
import { cutTo, fits } from "../../../../rules/length.ts";
import type { Board } from "../../../../rules/territories/board.ts";
import { BOARD_LIMITS, jsonBytes } from "../../../../rules/territories/boards/limits.ts";
import type { MarkedTerritory } from "../faults.ts";
import { type Column, type ColumnChoices, layOut } from "./columns.ts";
import { tablesInFile, tablesInText } from "./formats.ts";
import { findHeadings } from "./headings.ts";
import { excerpt, isError, type Problem, type Report, Unreadable } from "./problems.ts";
import type { SheetCells } from "./table.ts";
import { type Entry, listEntries, type RowChoices, readTerritories } from "./territories.ts";

/** A file's contents, before anything is made of them. Reading it again with other choices costs nothing. */
export interface Source {
  name: string;
  language: Language;
  tables: SheetCells[];
  refusal?: Problem;
}

export interface Choices extends ColumnChoices, RowChoices {
  sheet?: string;
}

export interface Reading {
  /** All that could be read. It is fit to play only when no problem is an error. */
  board: Omit<Board, "territories"> & { territories: MarkedTerritory[] };
  entries: Entry[];
  /** Errors first. */
  problems: Problem[];
  columns: Column[];
  /** The number of the row of headings, 0 if there is none, or null in a map file. */
  headings: number | null;
  sheet?: string;
}

const UNTITLED = { en: "My board", pt: "O meu tabuleiro" };

function problemOf(cause: unknown): Problem {
  if (cause instanceof Unreadable) return cause.problem;
  throw cause;
}

/** Takes a file's bytes, or pasted text. */
export async function open(content: Uint8Array | string, fileName: string, language: Language): Promise<Source> {
  const name = fileName.replace(/\.\w{1,8}$/, "").trim() || UNTITLED[language];
  try {
    const tables = await (typeof content === "string"
      ? tablesInText(content, language)
      : tablesInFile(content, language));
    return { name, language, tables: tables.filter(({ rows }) => rows.length > 0) };
  } catch (cause) {
    return { name, language, tables: [], refusal: problemOf(cause) };
  }
}

function pickSheet(tables: SheetCells[], chosen: string | undefined, report: Report): SheetCells {
  if (chosen !== undefined) {
    const table = tables.find(({ sheet }) => sheet === chosen);
    if (!table) throw new Unreadable("no-such-sheet", chosen);
    return table;
  }
  const score = ({ rows, isHidden }: SheetCells): number =>
    rows.length > 1 ? (findHeadings(rows)?.score ?? 0) / (isHidden ? 10 : 1) : -1;
  const [best, ...others] = tables.map((table) => ({ table, score: score(table) })).sort((a, b) => b.score - a.score);
  if (!best) throw new Unreadable("empty");
  if (others.length > 0) {
    report("other-sheets", best.table.sheet ?? "", others.map(({ table }) => `“${table.sheet}”`).join(", "));
  }
  return best.table;
}

export function read({ name, language, tables, refusal }: Source, choices: Choices = {}): Reading {
  const reading: Reading = { board: { name, territories: [] }, entries: [], problems: [], columns: [], headings: null };
  if (refusal) return { ...reading, problems: [refusal] };
  const { board } = reading;
  let problems: Problem[] = [];
  const report: Report = (code, ...values) => problems.push({ code, values });
  try {
    const table = pickSheet(tables, choices.sheet, report);
    reading.sheet = table.sheet;
    problems.push(...table.problems.slice(0, BOARD_LIMITS.mostTerritories));
    const layout = layOut(table, choices, problems);
    reading.columns = layout.columns;
    if (table.unit === "row") reading.headings = layout.headings?.number ?? 0;

    const above = layout.above.map(({ number, cells }) => ({ number, texts: cells.filter(Boolean) }));
    const title = above[0]?.texts.length === 1 ? above.shift()?.texts[0] : table.title;
    board.name = cutTo(title || name, BOARD_LIMITS.name).trim();
    if (table.note) board.note = cutTo(table.note, BOARD_LIMITS.note).trim();
    for (const [text = "", longest] of [
      [title, BOARD_LIMITS.name],
      [table.note, BOARD_LIMITS.note],
    ] as const) {
      if (!fits(text, longest)) report("shortened", excerpt(text, 30), longest);
    }
    for (const { number, texts } of above) {
      problems.push({ code: "skipped", values: [excerpt(texts.join(" "))], where: { unit: "row", number } });
    }

    if (table.cutShort) throw new Unreadable("too-many");
    // Listed first, so that a map with too many places can still lose a layer.
    reading.entries = listEntries(table, layout, choices);
    if (reading.entries.filter(({ leftOut }) => !leftOut).length > BOARD_LIMITS.mostTerritories)
      throw new Unreadable("too-many");
    problems = readTerritories(table, layout, reading.entries, { ...choices, language }, problems);
    board.territories = reading.entries.flatMap(({ territory }) => territory ?? []);
    if (board.territories.length < BOARD_LIMITS.fewestTerritories) report("too-few", board.territories.length);
    if (!problems.some(isError) && jsonBytes(board) > BOARD_LIMITS.bytes) report("too-heavy");
  } catch (cause) {
    return { ...reading, problems: [problemOf(cause)] };
  }
  problems.sort((a, b) => Number(isError(b)) - Number(isError(a)) || (a.where?.number ?? 0) - (b.where?.number ?? 0));
  return { ...reading, problems };
}
