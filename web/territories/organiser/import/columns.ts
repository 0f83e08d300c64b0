import type { Language } from "../../../../rules/game.ts";
import { isBlank } from "./cells.ts";
import { isLink, isPosition, readAngle } from "./coordinates.ts";
import { unpackDescriptions } from "./descriptions.ts";
import {
  findHeadings,
  isAboutSomeoneElse,
  isOptionLabel,
  joinedHeadings,
  meaningOf,
  ROLES,
  type Role,
  simplified,
} from "./headings.ts";
import { linkBehind } from "./links.ts";
import { excerpt, type Problem, type Report, Unreadable } from "./problems.ts";
import { type Behind, columnLetter, type Row, type SheetCells } from "./table.ts";

export interface Column {
  index: number;
  heading: string;
  /** Its cells that hold something. */
  values: string[];
  role: Role | null;
  /** Among columns of one role, the lowest rank is read first. */
  rank: number;
}

/** What the organiser has said. A column is named by its heading, its letter or its number from 1. */
export interface ColumnChoices {
  columns?: [column: string, role: Role | null][];
  /** The number of the row of headings, or 0 if there is none. */
  headings?: number;
}

export interface Layout {
  above: Row[];
  headings: Row | undefined;
  body: Row[];
  columns: Column[];
}

export interface Cell extends Behind {
  column: Column;
  heading: string;
  /** A number is in full here, whatever its format rounds away. */
  text: string;
  shown: string;
}

export function cellAt(row: Row, column: Column): Cell {
  const { index, heading } = column;
  const text = row.cells[index] ?? "";
  const behind = row.behind?.[index];
  return { ...behind, column, heading, text, shown: behind?.shown ?? text, link: linkBehind(row, index) };
}

/** A row's filled cells in one role, the surest first. */
export const cellsOf = (row: Row, columns: Column[], role: Role): Cell[] =>
  columns
    .filter((column) => column.role === role && row.cells[column.index])
    .sort((a, b) => a.rank - b.rank)
    .map((column) => cellAt(row, column));

export const isFilled = (columns: Column[], role: Role): boolean =>
  columns.some((column) => column.role === role && column.values.length > 0);

/** A position may be in several columns, and so may a question's options. */
const isShared = (role: Role | null): boolean => role === "position" || role === "choices";

export const labelOf = ({ heading, index }: Column): string =>
  heading ? `“${excerpt(heading, 30)}”` : columnLetter(index);
export const listed = (columns: Column[]): string => columns.map(labelOf).join(", ");

/** How many cells of a column are enough to tell what it holds. */
const SAMPLE = 30;

const mostly = ({ values }: Column, test: (value: string) => boolean): boolean =>
  values.slice(0, SAMPLE).filter(test).length * 2 > Math.min(values.length, SAMPLE);
const isAngle = (value: string): boolean => /\d[.,]\d{3}|[°º]/.test(value) && readAngle(value) !== null;
const isLocated = (value: string): boolean => isAngle(value) || isPosition(value);
/** A time stamp, or the two letters of a country. */
const CODE = /^(\d{4}-\d\d-\d\d[T ][\d:.]+ ?(Z|UTC|[+-][\d:]+)?|[A-Z]{2})$/;
const isWords = (value: string): boolean =>
  /\p{L}/u.test(value) && !CODE.test(value) && !isLink(value) && !isLocated(value);

function headingsIndex({ rows, unit }: SheetCells, chosen: number | undefined): number {
  if (unit !== "row") return 0;
  if (chosen !== undefined) return rows.findIndex(({ number }) => number === chosen);
  const found = findHeadings(rows);
  if (found && !rows[found.index]?.cells.some(isLocated)) return found.index;
  // Headings in words that we do not know still sit on top of the first coordinates.
  const first = rows.slice(0, SAMPLE).findIndex(({ cells }) => cells.some(isLocated));
  return first > 0 && (rows[first - 1]?.cells.length ?? 0) >= (rows[first]?.cells.length ?? 0) ? first - 1 : -1;
}

function splitAtHeadings(
  table: SheetCells,
  chosen: number | undefined,
  report: Report,
): { above: Row[]; top?: Row; rest: Row[] } {
  const { rows, unit } = table;
  const index = headingsIndex(table, chosen);
  for (const start of unit === "row" && index >= 0 ? [index - 1, index] : []) {
    const top = joinedHeadings(rows[start], rows[start + 1]);
    if (!top || rows[start + 1]?.cells.some(isLocated)) continue;
    report("two-heading-rows", top.number, top.number + 1);
    return { above: rows.slice(0, start), top, rest: rows.slice(start + 2) };
  }
  return { above: rows.slice(0, Math.max(index, 0)), top: rows[index], rest: rows.slice(index + 1) };
}

function columnsOf(headings: Row | undefined, body: Row[]): Column[] {
  const isPlaced =
    body.some((row) => "geometry" in row) ||
    headings?.cells.some((cell) => /lat|position/.test(meaningOf(cell)?.role ?? ""));
  const width = Math.max(headings?.cells.length ?? 0, ...body.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = headings?.cells[index] ?? "";
    const values = body.map(({ cells }) => cells[index] ?? "").filter((value) => !isBlank(value));
    const column: Column = { index, heading, values, role: null, rank: 0, ...meaningOf(heading) };
    // "Morada" or "Local" may be where the links were pasted, unless another column has that job.
    const isOpen =
      !column.role || (!isPlaced && (column.role === "address" || (column.role === "name" && column.rank > 1)));
    if (isOpen && mostly(column, isPosition)) return { ...column, role: "position", rank: 0 };
    const linked = { ...column, values: body.flatMap((row) => linkBehind(row, index) ?? (row.cells[index] || [])) };
    if (!column.role && mostly(linked, isPosition)) return { ...column, role: "position", rank: 0 };
    // "Photo" says whether one is needed, or else links to one.
    if (column.role === "photo" && mostly(linked, isLink)) return { ...column, role: "picture", rank: 1 };
    // "Ponto" may head a column that only numbers the rows.
    if (column.role === "name" && mostly(column, (value) => /^\d+$/.test(value))) column.rank += 20;
    return column;
  });
  // "A" and "B" side by side are options, and so are the letters after them.
  const first = columns.findIndex(({ heading }, at) =>
    /^a b$/.test(simplified(`${heading} ${columns[at + 1]?.heading}`)),
  );
  if (first >= 0 && isFilled(columns, "answers")) {
    for (const column of columns.slice(first)) if (isOptionLabel(column.heading)) column.role = "choices";
  }
  // A clue is the hint when something else is the challenge.
  const clue = columns.find(({ role, rank }) => role === "hint" && rank === 1);
  if (clue && !isFilled(columns, "challenge")) Object.assign(clue, { role: "challenge", rank: 1 });
  return columns;
}

function choose(columns: Column[], choices: NonNullable<ColumnChoices["columns"]>): Set<Column> {
  const chosen = new Set<Column>();
  for (const [name, role] of choices) {
    const column =
      columns.find(({ index }) => name === String(index + 1)) ??
      columns.find(({ heading }) => heading && simplified(heading) === simplified(name)) ??
      columns.find(({ index }) => name.toUpperCase() === columnLetter(index));
    if (!column) throw new Unreadable("no-such-column", name);
    for (const other of columns) if (other.role === role && !isShared(role)) other.role = null;
    column.role = role;
    chosen.add(column);
  }
  return chosen;
}

/** In a table, one column holds each thing. */
function keepTheSurest(columns: Column[], report: Report): void {
  for (const role of ROLES.filter((role) => !isShared(role))) {
    const [best, ...others] = columns
      .filter((column) => column.role === role)
      .sort((a, b) => Number(!a.values.length) - Number(!b.values.length) || a.rank - b.rank);
    if (!best) continue;
    const twins = others.filter(
      ({ rank, values }) => rank === best.rank && values.length && `${values}` !== `${best.values}`,
    );
    if (twins.length > 0) {
      const named = [best, ...twins].map((column) => `${columnLetter(column.index)} ${labelOf(column)}`);
      report("twin-columns", named.join(", "));
    }
    for (const other of others) other.role = null;
  }
}

const GUESSES = {
  name: { en: "name", pt: "nome" },
  challenge: { en: "challenge", pt: "desafio" },
  lat: { en: "latitude", pt: "latitude" },
  lon: { en: "longitude", pt: "longitude" },
};

/** Gives the roles that no heading named to the columns whose contents fit. */
function fillGaps(columns: Column[], free: Column[], table: SheetCells, report: Report): void {
  const has = (role: Role): boolean => columns.some((column) => column.role === role);
  const guessed: [Column, keyof typeof GUESSES][] = [];
  const give = (column: Column | undefined, role: keyof typeof GUESSES): void => {
    if (!column) return;
    column.role = role;
    guessed.push([column, role]);
  };
  const open = (test: (value: string) => boolean): Column[] =>
    free.filter((one) => !one.role && !isAboutSomeoneElse(one.heading) && mostly(one, test));

  if (table.unit === "row" && !has("position")) {
    const missing = (["lat", "lon"] as const).filter((axis) => !has(axis));
    const angles = open(isAngle);
    if (angles.length === missing.length) for (const [index, axis] of missing.entries()) give(angles[index], axis);
  }
  if (!has("name")) {
    // "Location" holds names as often as coordinates.
    const located = free.find((column) => column.role === "position" && mostly(column, isWords));
    const words = open(isWords);
    if (located || words.length <= (has("challenge") ? 1 : 2)) give(located ?? words[0], "name");
    else report("which-name", listed(words));
    if (
      !has("name") &&
      words.length === 0 &&
      table.unit === "row" &&
      !has("address") &&
      !has("position") &&
      !has("lat")
    ) {
      report("which-name", listed(columns));
    }
  }
  if (!has("challenge")) {
    const words = open(isWords);
    if (words.length === 1) give(words[0], "challenge");
    else if (words.length > 1) report("which-challenge", listed(words));
  }
  const told = (language: Language): string =>
    guessed.map(([column, role]) => `${labelOf(column)} = ${GUESSES[role][language]}`).join(", ");
  if (guessed.length > 0) report("guessed-columns", { en: told("en"), pt: told("pt") });
}

export function layOut(table: SheetCells, choices: ColumnChoices, problems: Problem[]): Layout {
  const report: Report = (code, ...values) => problems.push({ code, values });
  const { above, top, rest } = splitAtHeadings(table, choices.headings, report);
  const { headings, body } = top ? unpackDescriptions(top, rest, table.unit, problems) : { headings: top, body: rest };
  const columns = columnsOf(headings, body);
  const chosen = choose(columns, choices.columns ?? []);
  // The layers of one map may each name their properties in their own way, so there every such column counts.
  if (table.unit === "row") keepTheSurest(columns, report);
  const isUnsure = !headings && chosen.size === 0 && choices.headings === undefined;
  if (isUnsure && !body[0]?.cells.some(isLocated)) report("no-headings");
  fillGaps(
    columns,
    columns.filter((column) => !chosen.has(column)),
    table,
    report,
  );

  const [axis, ...otherAxes] = columns.filter(({ role }) => role === "lat" || role === "lon");
  if (axis?.values.length && otherAxes.length === 0 && !mostly(axis, isPosition)) {
    if (axis.rank === 0) report("lone-axis", labelOf(axis));
    axis.role = null;
  }
  return { above, headings, body, columns };
}
