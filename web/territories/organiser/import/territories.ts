import type { Language } from "../../../../rules/game.ts";
import { cutTo } from "../../../../rules/length.ts";
import type { Corner, Territory } from "../../../../rules/territories/board.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { isBlank, readAnswers, readPoints, readText } from "./cells.ts";
import { type Column, type Layout, listed } from "./columns.ts";
import { headingScore, type Role, simplified } from "./headings.ts";
import { type Cell, kilometres, readPlace } from "./place.ts";
import { excerpt, type Problem, type Report, Unreadable, type Where } from "./problems.ts";
import type { Row, SheetCells } from "./table.ts";

const STAND_INS = {
  name: { en: "Territory", pt: "Território" },
  challenge: { en: "Get there with your whole team.", pt: "Cheguem lá com a equipa toda." },
};

const TOTAL = /^((sub|grand) ?)?(tota(l|is|ls)|sum|soma|average|media|count|contagem)\b/;
const NOTE =
  /^(not[ae]s?|obs|observacoes|source|fonte|exported|exportado|generated|gerado|updated|atualizado|page|pagina|end of|fim d[aeo])\b/;

interface Candidate {
  territory: Territory & { name: string };
  where: Where;
}

const cellsOf = (row: Row, columns: Column[], role: Role): (Cell & { column: Column })[] =>
  columns
    .filter((column) => column.role === role && row.cells[column.index])
    .sort((a, b) => a.rank - b.rank)
    .map((column) => ({ column, heading: column.heading, text: row.cells[column.index] ?? "" }));

/** The rows that are not territories: repeated headings, totals, and lone cells in a table of fuller rows. */
function asides({ body, columns, headings }: Layout): Set<Row> {
  const has = (row: Row, ...roles: Role[]): boolean => roles.some((role) => cellsOf(row, columns, role).length > 0);
  const isLone = (row: Row): boolean => row.cells.filter(Boolean).length === 1;
  const isFull = body.filter((row) => !isLone(row)).length * 2 >= body.length;
  const lastFull = body.findLastIndex((row) => !isLone(row));
  const repeats = (row: Row): boolean =>
    headings !== undefined &&
    !isLone(row) &&
    headingScore(row.cells) >= 4 &&
    simplified(`${row.cells}`) === simplified(`${headings.cells}`);

  return new Set(
    body.filter((row, index) => {
      const [text = "", ...rest] = row.cells.filter(Boolean);
      const words = simplified(text);
      if (repeats(row) || row.cells.every((cell) => /^[-=:_ ]*$/.test(cell))) return true;
      if (!has(row, "name", "challenge", "lat", "lon", "position", "address")) return true;
      if (
        TOTAL.test(words) &&
        !has(row, "answers") &&
        rest.every((cell) => !/\p{L}{2}/u.test(cell) || /^\d+ \p{L}+$/u.test(cell))
      ) {
        if (words.replace(TOTAL, "") === "" || !has(row, "lat", "position")) return true;
      }
      if (!isLone(row)) return NOTE.test(words) && text.endsWith(":") && rest.length === 1;
      const isSetApart = row.number > (body[index - 1] ?? headings ?? row).number + 1;
      // Under the table, a long word in lower case marks a sentence: the names of places have capitals.
      const endsInGap = (body[lastFull + 1]?.number ?? 0) > (body[lastFull]?.number ?? 0) + 1;
      const isFootnote = index > lastFull && (endsInGap || /(^| )\p{Ll}{4}/u.test(text));
      const readsAsNote = NOTE.test(words) || /^[#*]|[.:]$/.test(text) || text.length > BOARD_LIMITS.name;
      return isFull && (readsAsNote || isSetApart || isFootnote);
    }),
  );
}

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
    const earlier = seen.get(territory.name.toLowerCase());
    if (earlier === undefined) seen.set(territory.name.toLowerCase(), where.number);
    else problems.push({ code: "same-name", values: [earlier], where });
  }
}

export function readTerritories(
  table: SheetCells,
  layout: Layout,
  language: Language,
  problems: Problem[],
): Territory[] {
  const { body, columns, headings } = layout;
  const reporter =
    (where?: Where): Report =>
    (code, ...values) =>
      problems.push({ code, values, where });
  const skipped = table.unit === "row" ? asides(layout) : new Set<Row>();
  const rows = body.filter((row) => !skipped.has(row));
  if (table.cutShort || rows.length > BOARD_LIMITS.mostTerritories) throw new Unreadable("too-many");
  for (const { number, cells } of skipped) {
    reporter({ unit: "row", number })("skipped", excerpt(cells.filter(Boolean).join(" ")));
  }

  const unused = new Set(columns.filter(({ role, index }) => !role && rows.some(({ cells }) => cells[index])));
  const filled = (role: Role): boolean => columns.some((column) => column.role === role && column.values.length > 0);
  const isMapped = filled("lat") || filled("position") || rows.some(({ geometry }) => geometry);
  const widthOf = (row: Row | undefined): number => table.widths?.get(row?.number ?? 0) ?? Infinity;
  const usualWidth = Math.max(widthOf(headings), Math.min(...rows.map(widthOf)));
  const standIn = STAND_INS.challenge[language];
  if (!filled("challenge") && rows.length > 0) reporter()("no-challenges", standIn);

  const entries = rows.map((row, index): Candidate => {
    const where: Where = { unit: table.unit, number: row.number };
    const report = reporter(where);
    const cell = (role: Role): Cell | undefined => {
      const [first, ...others] = cellsOf(row, columns, role);
      for (const { column, text } of others) if (!text.includes(first?.text ?? "")) unused.add(column);
      return first;
    };
    const text = (role: Role): string => cell(role)?.text ?? "";

    where.name = readText(text("name"), BOARD_LIMITS.name, report);
    if (row.cells.length > widthOf(headings)) report("extra-cells", excerpt(row.cells.at(-1) ?? ""));
    else if (widthOf(row) > usualWidth) report("spare-separator");
    const positions = cellsOf(row, columns, "position");
    const place = readPlace({ geometry: row.geometry, lat: cell("lat"), lon: cell("lon"), positions }, report);
    const written = isBlank(text("address")) ? (place.address ?? "") : text("address");
    const address = readText(written, BOARD_LIMITS.address, report);
    const name = where.name || cutTo(address, BOARD_LIMITS.name).trim() || `${STAND_INS.name[language]} ${index + 1}`;
    const challenge = readText(text("challenge"), BOARD_LIMITS.challenge, report);
    const answers = readAnswers(text("answers"), report);

    if (!where.name) report("no-name", name);
    if (!challenge && filled("challenge")) report("no-challenge", standIn);
    if (!place.pin && !place.failed) {
      if (place.link) report("short-link", excerpt(place.link));
      else if (address) report("address-only", excerpt(address));
      else if (isMapped) report("needs-pin");
    }
    const territory = {
      name,
      challenge: challenge || standIn,
      points: readPoints(text("points"), report),
      ...(place.pin && { lat: place.pin[0], lon: place.pin[1] }),
      ...(place.outline && { outline: place.outline }),
      ...(answers.length > 0 && { answers }),
      ...(address && { address }),
    };
    return { territory, where };
  });

  if (unused.size > 0) reporter()("unused-columns", listed([...unused]));
  checkNames(entries, problems);
  checkDistances(entries, problems);
  return entries.map(({ territory }) => territory);
}
