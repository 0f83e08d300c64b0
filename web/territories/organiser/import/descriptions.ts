import { isMarkup } from "../cell-text.ts";
import { plainText } from "./cells.ts";
import { isDescription, meaningOf, simplified, WORD_RANK } from "./headings.ts";
import { FILE_LIMITS } from "./limits.ts";
import type { Problem, Where } from "./problems.ts";
import type { Row } from "./table.ts";

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** How many lines from `start` spell out a heading and its cell, if any do. */
function linesRepeating(lines: string[], start: number, repeats: string[]): number {
  let said = "";
  for (const [count, line] of lines.slice(start).entries()) {
    said += squeezed(line);
    if (repeats.includes(said)) return count + 1;
    if (said === "" || !repeats.some((repeat) => repeat.startsWith(said))) break;
  }
  return 0;
}

/**
 * My Maps repeats a place's whole table in its description, and people write "Answer: 1916" there too. Teams read the
 * description, so each such line goes to its own column, which is added if the table lacks it.
 */
export function unpackDescriptions(
  headings: Row,
  body: Row[],
  unit: Where["unit"],
  problems: Problem[],
): { headings: Row; body: Row[] } {
  const titles = [...headings.cells];
  const described = titles.flatMap((title, index) => (isDescription(title) ? [index] : []));
  const width = Math.max(titles.length, ...body.map(({ cells }) => cells.length));

  function unpack(row: Row, index: number): Row {
    const written = row.cells[index] ?? "";
    if (written.length > FILE_LIMITS.cell) return row;
    const cells = [...row.cells];
    const lines = plainText(written).split("\n");
    const repeats = titles.flatMap((title, column) => {
      const value = column === index ? "" : plainText(cells[column] ?? "");
      if (!title || column === index) return [];
      return [`${title}:${value}`, ...(value && /<td/i.test(written) ? [title + value] : [])].map(squeezed);
    });
    const kept: string[] = [];
    for (let at = 0; at < lines.length; at++) {
      const count = linesRepeating(lines, at, repeats);
      const [, label = "", value = ""] = /^([^:]{1,40}):(.*)$/.exec(lines[at] ?? "") ?? [];
      const meaning = meaningOf(label);
      const known = label ? titles.findIndex((title) => simplified(title) === simplified(label)) : -1;
      const isField = meaning && meaning.rank < WORD_RANK && !["challenge", "name"].includes(meaning.role);
      if (count > 0) at += count - 1;
      else if (known === index || (isDescription(label) && known < 0)) kept.push(value.trim());
      else if (isField || (known >= 0 && meaning?.role === "answers")) {
        const column = known >= 0 ? known : Math.max(titles.length, width);
        if (column >= FILE_LIMITS.columns) continue;
        titles[column] ??= label.trim();
        // My Maps writes 2 in the description and 2.0 in the table.
        if (cells[column] && Number(cells[column]) === Number(value)) continue;
        cells[column] ||= value.trim();
        problems.push({ code: "lifted", values: [lines[at] ?? ""], where: { unit, number: row.number } });
      } else kept.push(lines[at] ?? "");
    }
    const text = kept.join("\n").trim();
    if (text === lines.join("\n").trim()) return row;
    // A picture or a link stays, for the readers that look for one.
    const tags = written.match(/<(?:img|a)\s[^<>]*>/gi) ?? [];
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    cells[index] = tags.length > 0 || isMarkup(text) ? `${tags.join("")}<pre>${escaped}</pre>` : text;
    return { ...row, cells: Array.from(cells, (cell) => cell ?? "") };
  }

  const rows = body.map((row) => described.reduce(unpack, row));
  return { headings: { ...headings, cells: Array.from(titles, (title) => title ?? "") }, body: rows };
}
