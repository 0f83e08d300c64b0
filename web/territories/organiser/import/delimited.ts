import Papa from "papaparse";
import { findHeadings, meaningOf } from "./headings.ts";
import { FILE_LIMITS } from "./limits.ts";
import type { Problem } from "./problems.ts";
import { type SheetCells, toRow } from "./table.ts";

interface Dialect {
  delimiter: string;
  quoteChar?: string;
}

/** In order of preference. Cells copied from a web page keep their quotation marks as they are, hence the last. */
const DIALECTS: Dialect[] = [
  ...["\t", ";", ",", "|", "; ", ", "].map((delimiter) => ({ delimiter })),
  { delimiter: "\t", quoteChar: "\0" },
];
const SAMPLE = { characters: 100_000, rows: 250 };

function parse(text: string, dialect: Dialect, mostRows: number): SheetCells {
  const widths = new Map<number, number>();
  const table: SheetCells = { unit: "row", rows: [], widths, problems: [] };
  let number = 0;
  let widest = 0;
  Papa.parse<string[]>(text, {
    ...dialect,
    newline: "\n",
    step({ data, errors }, parser) {
      number += 1;
      if (data.length === 1 && data[0] === "") return;
      if (errors.length > 0) table.problems.push({ code: "quotes", values: [], where: { unit: "row", number } });
      // Saved again from the wrong separator, a line that holds quotation marks is wrapped whole in more of them.
      const inner =
        data.length === 1 && widest > 2
          ? Papa.parse<string[]>(data.join(), { ...dialect, preview: 1 }).data[0]
          : undefined;
      const cells = inner?.length === widest ? inner : data;
      const row = toRow(number, cells);
      if (!row) return;
      table.rows.push(row);
      widths.set(number, cells.length);
      widest = Math.max(widest, cells.length);
      table.cutShort = table.rows.length > mostRows;
      if (table.cutShort) parser.abort();
    },
  });
  return table;
}

/** Known headings count most, then rows that split as the headings do, with their quotes in order. */
function fitness({ rows, widths, problems }: SheetCells): number {
  const found = findHeadings(rows);
  const counts = rows.slice(found?.index).map(({ number }) => widths?.get(number) ?? 0);
  const usual = found ? counts[0] : counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)];
  const even = usual === 1 && !found ? 0 : counts.filter((count) => count === usual).length / (counts.length || 1);
  const stillQuoted = rows.some(({ cells }) => cells.some((cell) => /^".*"$/s.test(cell)));
  return (found?.score ?? 0) * 10 + even - (problems.length > 0 ? 0.5 : 0) - (stillQuoted ? 0.01 : 0);
}

/** Papa Parse's own guess looks at ten rows, and is misled by a title or by decimal commas. */
function bestDialect(text: string): Dialect {
  const sample = text.trimStart().slice(0, SAMPLE.characters);
  const scores = DIALECTS.map((dialect) => {
    if (!sample.includes(dialect.delimiter)) return -1;
    try {
      return fitness(parse(sample, dialect, SAMPLE.rows));
    } catch {
      return -1;
    }
  });
  const best = Math.max(...scores);
  // In a list of one column, a comma is only a comma.
  const asList = fitness(parse(sample, { delimiter: "\0" }, SAMPLE.rows));
  const isList = best >= 0 && asList >= 20 && asList > best && !/[,;\t|]/.test(sample.split("\n", 1).join());
  return isList ? { delimiter: "\0" } : (best >= 0 && DIALECTS[scores.indexOf(best)]) || { delimiter: "," };
}

/** A CSV opened with the wrong separator, and saved again, has each whole line in its first cell. */
export function unfolded(table: SheetCells): SheetCells {
  if (table.cutShort || table.rows.some(({ cells }) => cells.length > 1)) return table;
  const lines = table.rows.map(
    ({ cells, number }, index) =>
      "\n".repeat(Math.min(number - (table.rows[index - 1]?.number ?? 0) - 1, 100)) + cells.join(),
  );
  const text = lines.join("\n");
  const inner = parse(text, bestDialect(text), FILE_LIMITS.rows);
  const score = (candidate: SheetCells): number => findHeadings(candidate.rows)?.score ?? 0;
  return score(inner) > score(table) ? { ...inner, sheet: table.sheet } : table;
}

const MY_MAPS_RECORD = /\n(?="(?:MULTI|GEOMETRYCOLLECTION|POINT|LINESTRING|POLYGON))/;

/** My Maps quotes only the position. A record runs to the next position, and spare commas are the description's. */
function requoted(text: string, problems: Problem[]): string {
  const [top = "", ...records] = text.split(MY_MAPS_RECORD, FILE_LIMITS.rows + 2);
  const headings = top.split(",");
  if (headings[0] !== "WKT" || top.includes("\n") || headings.length > FILE_LIMITS.columns) return text;
  const described = headings.findIndex((heading) => meaningOf(heading)?.role === "challenge");
  const wide = described < 0 ? headings.length - 1 : described;
  const mended = records.map((record, index) => {
    const { data, errors } = Papa.parse<string[]>(record, { delimiter: ",", newline: "\n", skipEmptyLines: true });
    if (errors.length === 0 && data.every((cells) => cells.length === headings.length)) return record;
    const [, position, rest = ""] = /^"([^"]*)",(.*)$/s.exec(record) ?? [];
    if (!position) return record;
    const cells = [position, ...rest.split(",")];
    const spare = cells.length - headings.length;
    if (spare > 0) {
      cells.splice(wide, 0, cells.splice(wide, spare + 1).join());
      problems.push({ code: "rejoined", values: [headings[wide] ?? ""], where: { unit: "row", number: index + 2 } });
    }
    return Papa.unparse([cells], { newline: "\n" });
  });
  return [top, ...mended].join("\n");
}

export function readDelimited(whole: string): SheetCells {
  const lines = whole.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  // Excel's own way of naming the separator. The line is blanked, so that rows keep their numbers.
  const [declaration, delimiter] = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(lines) ?? [""];
  const problems: Problem[] = [];
  const text = requoted(lines.slice(declaration.length), problems);
  const table = unfolded(parse(text, delimiter ? { delimiter } : bestDialect(text), FILE_LIMITS.rows));
  return { ...table, problems: [...problems, ...table.problems] };
}
