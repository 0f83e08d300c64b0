import type { Language } from "../../../../rules/game.ts";
import type { Corner } from "../../../../rules/territories/board.ts";
import type { MarkedTerritory } from "../faults.ts";
import { asides } from "./asides.ts";
import { isBlank, plainText } from "./cells.ts";
import { cellsOf, isFilled, type Layout, listed } from "./columns.ts";
import { kilometres } from "./place.ts";
import { type Code, excerpt, isError, type Problem, type Where } from "./problems.ts";
import { type Context, type Replies, readRow, STAND_INS } from "./row.ts";
import type { Row, SheetCells } from "./table.ts";

export interface RowChoices extends Replies {
  /** By number: the rows that the organiser left out (false) or took back (true). They outrank their layer. */
  rows?: Record<number, boolean>;
  layersLeftOut?: string[];
}

/** A row under the headings, whether or not it is on the board. */
export interface Entry {
  where: Where;
  layer?: string;
  /** A few words to know it by. */
  label: string;
  leftOut?: "hidden" | "skipped" | "chosen";
  /** Absent when it is left out, or when there are too many to read. */
  territory?: MarkedTerritory;
}

type Candidate = Entry & { territory: MarkedTerritory };

function checkDistances(entries: Candidate[], problems: Problem[]): void {
  const pins = entries.flatMap(({ territory: { lat, lon }, where }) =>
    lat === undefined || lon === undefined ? [] : [{ pin: [lat, lon] as Corner, where }],
  );
  if (pins.length < 3) return;
  const median = (values: number[]): number => values.sort((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
  const centre: Corner = [median(pins.map(({ pin }) => pin[0])), median(pins.map(({ pin }) => pin[1]))];
  const near = Math.max(50, 20 * median(pins.map(({ pin }) => kilometres(pin, centre))));
  for (const { pin, where } of pins) {
    const distance = kilometres(pin, centre);
    if (distance <= near) continue;
    const isSwapped = kilometres([pin[1], pin[0]], centre) <= near;
    problems.push({
      code: isSwapped ? "swapped" : "far-away",
      values: [isSwapped ? pin.join(", ") : Math.round(distance)],
      where,
    });
  }
}

function checkNames(entries: Candidate[], problems: Problem[]): void {
  const seen = new Map<string, number>();
  for (const { territory, where } of entries) {
    const earlier = seen.get(String(territory.name).toLowerCase());
    if (earlier === undefined) seen.set(String(territory.name).toLowerCase(), where.number);
    else problems.push({ code: "same-name", values: [earlier], where });
  }
}

/** An error found outside a row's cells is a fault of that row too. */
function mark(territory: MarkedTerritory, { cells }: Row, { code, values }: Problem): void {
  const said = excerpt(code === "swapped" ? values.join() : cells.join(" | "), 300);
  const fault = { ...(code === "swapped" && { field: "lat" as const }), said, problem: { code, values } };
  territory.faults = [...(territory.faults ?? []), fault];
}

export function listEntries(table: SheetCells, layout: Layout, choices: RowChoices): Entry[] {
  const skipped = asides(table, layout);
  return layout.body.map((row) => {
    const { number, layer, cells, isHidden } = row;
    const isWanted = choices.rows?.[number] ?? (layer && choices.layersLeftOut?.includes(layer) ? false : undefined);
    const unasked = isHidden ? "hidden" : skipped.has(row) ? "skipped" : undefined;
    const name = skipped.has(row) ? undefined : cellsOf(row, layout.columns, "name")[0]?.shown;
    return {
      where: { unit: table.unit, number },
      layer,
      label: excerpt(plainText(name ?? cells.filter(Boolean).join(" "))),
      leftOut: isWanted ? undefined : (unasked ?? (isWanted === false ? "chosen" : undefined)),
    };
  });
}

/** Gives a territory to each entry that is not left out. `earlier` are the problems found before the rows were read. */
export function readTerritories(
  table: SheetCells,
  { body, columns, headings }: Layout,
  entries: Entry[],
  settings: Replies & { language: Language },
  earlier: Problem[],
): Problem[] {
  const out = new Set(entries.flatMap(({ leftOut, where }) => (leftOut ? [where.number] : [])));
  // An open quotation mark may have swallowed the rows after it, so leaving its row out settles nothing.
  const problems = earlier.filter(({ where, code }) => !where || !out.has(where.number) || code === "quotes");
  const report = (where: Where | undefined, code: Code, ...values: string[]): void =>
    void problems.push({ code, values, where });
  const rows = body.filter(({ number }) => !out.has(number));
  const context: Context = {
    ...settings,
    columns,
    isMapped: isFilled(columns, "lat") || isFilled(columns, "position") || rows.some(({ geometry }) => geometry),
    unused: new Set(columns.filter(({ role, index }) => !role && rows.some(({ cells }) => cells[index]))),
  };
  const widthOf = (row: Row | undefined): number => table.widths?.get(row?.number ?? 0) ?? Infinity;
  const usualWidth = Math.max(widthOf(headings), Math.min(...rows.map(widthOf)));
  const written = new Map(table.rows.map(({ number, cells }) => [number, cells]));
  if (!isFilled(columns, "challenge") && rows.length > 0)
    report(undefined, "no-challenges", STAND_INS.challenge[settings.language]);

  const kept: (Candidate & { row: Row })[] = [];
  const inCells: Problem[] = [];
  for (const [index, entry] of entries.entries()) {
    const { where, leftOut, label } = entry;
    const row = body[index];
    if (leftOut && leftOut !== "chosen") report(where, leftOut, label);
    if (leftOut || !row) continue;
    const cells = written.get(row.number) ?? [];
    if (cells.length > widthOf(headings)) report(where, "extra-cells", excerpt(cells.at(-1) ?? ""));
    else if (widthOf(row) > usualWidth) report(where, "spare-separator");
    const read = readRow(row, where, kept.length + 1, context);
    entry.territory = read.territory;
    inCells.push(...read.problems);
    kept.push({ ...entry, territory: read.territory, row });
  }

  if (context.unused.size > 0) report(undefined, "unused-columns", listed([...context.unused]));
  const unscored = rows.filter((row) => isBlank(cellsOf(row, columns, "points")[0]?.text ?? ""));
  if (isFilled(columns, "points") && unscored.length > 0)
    report(undefined, "no-points", unscored.map(({ number }) => number).join(", "));
  checkNames(kept, problems);
  checkDistances(kept, problems);
  for (const problem of problems.filter(isError)) {
    const owner = kept.find(({ where }) => where.number === problem.where?.number);
    if (owner) mark(owner.territory, owner.row, problem);
  }
  return [...problems, ...inCells];
}
