import { convertBinary } from "@borgar/xlsx-convert";
import { strFromU8, strToU8, zipSync } from "fflate";
import { format, getFormatFromId, isDateFormat } from "numfmt";
import type { Language } from "../../../../rules/game.ts";
import { unfolded } from "./delimited.ts";
import { FILE_LIMITS } from "./limits.ts";
import { linkInFormula } from "./links.ts";
import { damaged, Unreadable } from "./problems.ts";
import { type Behind, type Row, type SheetCells, tidy, toRow } from "./table.ts";

type Workbook = Awaited<ReturnType<typeof convertBinary>>;
type Sheet = Workbook["sheets"][number];
type SheetCell = Sheet["cells"][string];

const LAST_ROW = 1_048_576;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel shows these two in the order of the reader's country, which the file does not record. */
const LOCAL_DATES = new Map([
  [getFormatFromId(14), "dd/mm/yyyy"],
  [getFormatFromId(22), "dd/mm/yyyy hh:mm"],
]);

function addressOf(reference = ""): { row: number; column: number } {
  const [, letters = "", digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  const row = Number(digits);
  if (!(row <= LAST_ROW)) throw new Unreadable("too-wide");
  return { row, column };
}

interface Content extends Behind {
  text: string;
  isBold: boolean;
}

function contentOf({ v, s, l, f }: SheetCell, sheet: Sheet, book: Workbook, language: Language): Content {
  const style = book.styles?.[s ?? 0];
  const valueAt = (reference: string): string => String(sheet.cells[reference]?.v ?? "");
  const link = l || (typeof f === "string" ? linkInFormula(f, valueAt) : undefined);
  const isBold = Boolean(style?.bold);
  if (link && /^(#[A-Z]+[!?])?$/.test(String(v ?? ""))) return { text: link, isBold };
  if (v === undefined || v === null) return { text: f === undefined ? "" : `=${f}`, isUnworked: true, isBold };
  if (typeof v === "string") return { text: v, link, isBold };

  const written = style?.numberFormat ?? "General";
  const pattern = LOCAL_DATES.get(written) ?? written;
  const isDate = typeof v === "number" && isDateFormat(pattern);
  const shift = isDate && book.calculationProperties?.epoch === 1904 && /[dy]/i.test(pattern);
  const value = shift ? v + DAYS_FROM_1900_TO_1904 : v;
  // "General" would write a long number with an exponent.
  const shown =
    pattern === "General" && typeof v === "number"
      ? String(Number(v.toPrecision(15)))
      : tidy(format(pattern, value, { locale: language, throws: false }));
  const text = isDate || typeof v === "boolean" ? shown : String(v);
  return { text, shown, link, isBold, isLocalDate: LOCAL_DATES.has(written) };
}

function readSheet(sheet: Sheet, book: Workbook, language: Language): SheetCells {
  const grid = new Map<number, Content[]>();
  for (const [reference, cell] of Object.entries(sheet.cells)) {
    const content = contentOf(cell, sheet, book, language);
    if (content.text.trim() === "") continue;
    const { row, column } = addressOf(reference);
    if (column >= FILE_LIMITS.columns) throw new Unreadable("too-wide");
    const contents = grid.get(row) ?? [];
    contents[column] = content;
    grid.set(row, contents);
    if (grid.size > FILE_LIMITS.rows) break;
  }

  const titles = new Set<number>();
  const lone = new Set([...grid].flatMap(([row, contents]) => (contents.filter(Boolean).length === 1 ? [row] : [])));
  for (const merge of sheet.merges ?? []) {
    const [from, to] = merge.split(":").map(addressOf);
    const content = from && grid.get(from.row)?.[from.column];
    if (!to || !content) continue;
    if (to.column > from.column && lone.has(from.row)) titles.add(from.row);
    // A row with nothing of its own is only the lower half of a tall one.
    for (let row = from.row + 1; row <= Math.min(to.row, from.row + FILE_LIMITS.rows); row++) {
      const contents = grid.get(row);
      if (contents) contents[from.column] = content;
    }
  }

  const hidden = (sheet.rows ?? []).filter(({ size }) => size === 0);
  const rows = [...grid]
    .sort(([one], [other]) => one - other)
    .flatMap(([number, contents]): Row[] => {
      const row = toRow(
        number,
        Array.from(contents, (content) => content?.text ?? ""),
      );
      const isHidden = hidden.some(({ start, end }) => number >= start && number <= end);
      const isTitle = titles.has(number) || (lone.has(number) && contents.some(({ isBold }) => isBold));
      return row ? [{ ...row, behind: contents, isHidden, isTitle }] : [];
    });
  const table: SheetCells = { unit: "row", sheet: sheet.name, rows, problems: [] };
  if (sheet.drawings?.length) table.problems.push({ code: "pasted-pictures", values: [] });
  if (sheet.notes?.length || sheet.comments?.length) table.problems.push({ code: "comments", values: [] });
  return { ...unfolded({ ...table, cutShort: grid.size > FILE_LIMITS.rows }), isHidden: Boolean(sheet.hidden) };
}

/**
 * The converter misses LibreOffice's hidden="true", and walks every cell that an array formula claims, which a tiny
 * file can make billions. Only the results of such formulas matter here.
 */
function forConverter([name, bytes]: [string, Uint8Array]): [string, Uint8Array] {
  if (!/^xl\/worksheets\/[^/]+\.xml$/.test(name)) return [name, bytes];
  const xml = strFromU8(bytes).replace(/<(?:\w+:)?(?:row|f)\s[^<>]*>/g, (tag) =>
    tag.replace('hidden="true"', 'hidden="1"').replace(/\st=["']array["']/, ""),
  );
  return [name, strToU8(xml)];
}

export async function readXlsx(files: Map<string, Uint8Array>, language: Language): Promise<SheetCells[]> {
  try {
    // Packed again from what was measured, so that the reader meets nothing else.
    const { buffer } = zipSync(Object.fromEntries([...files].map(forConverter)), { level: 0 });
    const book = await convertBinary(buffer as ArrayBuffer, "board.xlsx", { cellFormulas: true, skipMerged: false });
    return book.sheets.map((sheet) => readSheet(sheet, book, language));
  } catch (cause) {
    throw damaged("xlsx", cause);
  }
}
