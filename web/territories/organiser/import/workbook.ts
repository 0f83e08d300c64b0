import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { unfolded } from "./delimited.ts";
import { FILE_LIMITS } from "./limits.ts";
import { damaged, Unreadable } from "./problems.ts";
import { type SheetCells, toRow } from "./table.ts";

/** The reader fills in every cell up to the furthest, so a tiny file could ask for gigabytes. */
const MOST_CELLS = 12_000_000;

function cellsIn(xml: string): number {
  let [rows, columns, tags] = [0, 1, 0];
  for (const [tag, kind] of xml.matchAll(/<(?:\w+:)?(row|c)\s[^<>]*>/g)) {
    const [, address = "1"] = /\sr\s*=\s*["']([^"']*)/.exec(tag) ?? [];
    const [, letters = "", digits = Infinity] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    rows = Math.max(rows, Number(digits), kind === "row" ? ++tags : 0);
    if (tag.endsWith("/>")) continue;
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00.*|:00\.000Z/, "") ?? "";
  return String(value ?? "");
}

export async function readXlsx(files: Map<string, Uint8Array>): Promise<SheetCells[]> {
  const cells = [...files.values()].reduce((sum, bytes) => sum + cellsIn(strFromU8(bytes, true)), 0);
  if (cells > MOST_CELLS) throw new Unreadable("too-wide");
  try {
    // Packed again from what was measured, so that the reader meets nothing else.
    const sheets = await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }));
    return sheets.map(({ sheet, data }) => {
      const filled = data.flatMap((values, index) => (values.some((value) => value !== null) ? [index] : []));
      const rows = filled
        .slice(0, FILE_LIMITS.rows)
        .flatMap((index) => toRow(index + 1, data[index]?.map(cellText) ?? []) ?? []);
      return unfolded({ unit: "row", sheet, rows, cutShort: filled.length > FILE_LIMITS.rows, problems: [] });
    });
  } catch (cause) {
    throw damaged("xlsx", cause);
  }
}
