import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { cellsOf, type Layout } from "./columns.ts";
import { headingScore, type Role, simplified } from "./headings.ts";
import type { Row, SheetCells } from "./table.ts";

const TOTAL = /^((sub|grand) ?)?(tota(l|is|ls)|sum|soma|average|media|count|contagem)\b/;
const NOTE =
  /^(not[ae]s?|obs|observacoes|source|fonte|exported|exportado|generated|gerado|updated|atualizado|page|pagina|end of|fim d[aeo])\b/;
const SECTION =
  /^((part|parte|section|seccao|day|dia|zone|zona|area|stage|etapa|round|ronda|route|percurso|group|grupo) (\d+|[a-z]|[ivx]+)\b|(morning|afternoon|evening|manha|tarde|noite|extras?|bonus)$)/;

const isLone = (row: Row): boolean => row.cells.filter(Boolean).length === 1;

/** The rows that are not territories: section titles, repeated headings, totals and notes. */
export function asides({ unit }: SheetCells, { body, columns, headings }: Layout): Set<Row> {
  if (unit !== "row") return new Set(body.filter(({ isTitle }) => isTitle));
  const has = (row: Row, ...roles: Role[]): boolean => roles.some((role) => cellsOf(row, columns, role).length > 0);
  const isFull = body.filter((row) => !isLone(row)).length * 2 >= body.length;
  const lastFull = body.findLastIndex((row) => !isLone(row));
  const repeats = (row: Row): boolean =>
    headings !== undefined &&
    !isLone(row) &&
    headingScore(row.cells) >= 4 &&
    simplified(`${row.cells}`) === simplified(`${headings.cells}`);
  // Sections begin straight under the headings, and each has places under it.
  const lone = body.slice(0, lastFull).filter(isLone);
  const isSectioned =
    lone.length > 1 && lone[0] === body[0] && !lone.some((row) => lone.includes(body[body.indexOf(row) + 1] as Row));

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
      const isSection =
        row.isTitle || isSectioned || SECTION.test(words) || /^\P{Ll}*\p{Lu}{4}\P{Ll}*$|^[-=]{2}/u.test(text);
      if (isSection && index < lastFull) return true;
      const isSetApart = row.number > (body[index - 1] ?? headings ?? row).number + 1;
      // Under the table, a long word in lower case marks a sentence: the names of places have capitals.
      const endsInGap = (body[lastFull + 1]?.number ?? 0) > (body[lastFull]?.number ?? 0) + 1;
      const isFootnote = index > lastFull && (endsInGap || /(^| )\p{Ll}{4}/u.test(text));
      const readsAsNote = NOTE.test(words) || /^[#*]|[.:]$/.test(text) || text.length > BOARD_LIMITS.name;
      return isFull && (row.isTitle || readsAsNote || isSetApart || isFootnote);
    }),
  );
}
