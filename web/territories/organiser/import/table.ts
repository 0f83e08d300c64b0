import { FILE_LIMITS } from "./limits.ts";
import { type Problem, Unreadable, type Where } from "./problems.ts";

/** What a workbook knows of a cell besides its value. */
export interface Behind {
  /** The value in the cell's format, such as "007" or "25%". */
  shown?: string;
  link?: string;
  /** A formula that was saved without its result. */
  isUnworked?: boolean;
  /** The file leaves the order of day and month to the reader's country. */
  isLocalDate?: boolean;
}

export interface Row {
  number: number;
  /** Trimmed, and without the empty cells at the end. */
  cells: string[];
  /** As a map file gave it, not yet checked. */
  geometry?: unknown;
  /** By column. */
  behind?: (Behind | undefined)[];
  layer?: string;
  isHidden?: boolean;
  /** Laid out as a title: merged across the table, alone in bold, or unnumbered in a list. */
  isTitle?: boolean;
}

/** Every format is brought to this shape. A map file's first row is its property names. */
export interface SheetCells {
  unit: Where["unit"];
  /** No row is empty. */
  rows: Row[];
  /** A workbook's name for the sheet. */
  sheet?: string;
  isHidden?: boolean;
  title?: string;
  note?: string;
  /** For text with separators, where a stray one shifts cells: how many cells each row had, by row number. */
  widths?: Map<number, number>;
  /** Reading stopped at the limit of rows. */
  cutShort?: boolean;
  problems: Problem[];
}

const INVISIBLE = /[^\P{Cc}\n\t]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu;

export const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/[\u00a0\u202f]/g, " ")
    // Letter by letter, since normalising a long run of accents takes quadratic time.
    .replace(/\p{L}\p{M}{1,3}/gu, (letter) => letter.normalize())
    .trim();

export function toRow(number: number, values: readonly string[]): Row | null {
  const width = values.findLastIndex((value) => value.trim() !== "") + 1;
  if (width > FILE_LIMITS.columns) throw new Unreadable("too-wide");
  const cells = values.slice(0, width).map(tidy);
  return cells.some(Boolean) ? { number, cells } : null;
}

/** A column's name in a spreadsheet: A to Z, then AA. */
export const columnLetter = (index: number): string =>
  (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
