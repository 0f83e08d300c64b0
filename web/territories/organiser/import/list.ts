import type { Language } from "../../../../rules/game.ts";
import { findHeadings } from "./headings.ts";
import { FILE_LIMITS } from "./limits.ts";
import { type Row, type SheetCells, tidy } from "./table.ts";

/** "[12/05, 10:32] Ana: " or "12/05/26, 10:32 - Ana: ", which a chat puts before each copied message. */
const SENDER = /^(\[[\d/.,: ]{5,22}(?:[AP]M)?[\d/., ]{0,12}\]|[\d/]{5,10},? [\d:]{4,8}(?: [AP]M)? -) [^:]{1,40}: /i;
const MARKER =
  /^(?:\(?\d{1,3}(?:\.?[ºª]|[.):]| [-–—])\s+|\d{1,3}[.)](?=\p{L})|[a-z]\)\s+|[-–—*•·▪◦]\s+|(?:\d\ufe0f?\u20e3)+\s*|📍\s*)/u;
const DASH = / [-–—]+ | ?(?:→|->|=>) ?|—/;
const POSITION =
  /\(?((?:https?:\/\/[^\s)]*(?:maps?\b|plus\.codes)\S*?)|-?\d{1,2}\.\d{3,}, ?-?\d{1,3}\.\d{3,})\)?(?=\s|$)/;
const LABEL =
  /(?:\s[-–—]|[,;])?\s+\(?((?:answers?|respostas?|solu[cç][aã]o|solution|points|pontos|hint|dica) ?:[^()\n]*?)\)?(?=$|\n|(?:\s[-–—]|[,;])?\s+\(?\p{L}+ ?:)/giu;
const HEADINGS = { en: ["Name", "Description", "Position"], pt: ["Nome", "Descrição", "Posição"] };

function cellsOf(item: string): string[] {
  const [found = "", position = ""] = POSITION.exec(item) ?? [];
  const text = item.replace(found, "").replace(/(\*\*?|_)([^*_\n]+)\1/, (all, _, words, at) => (at ? all : words));
  const [first = ""] = text.split("\n", 1);
  const cut = DASH.exec(first) ?? /: /.exec(first);
  const [name, rest] = [
    text.slice(0, cut?.index ?? first.length),
    text.slice(cut ? cut.index + cut[0].length : first.length),
  ];
  return [name, rest.trimEnd().replace(LABEL, "\n$1"), position].map((cell) =>
    tidy(cell).replace(/^[-–—] | ?[:–—]$| -$/g, ""),
  );
}

/** A list from a document or a chat, with a place on each numbered or bulleted line. Null for anything else. */
export function readList(text: string, table: SheetCells, language: Language): SheetCells | null {
  const lines = text
    .split(/\r\n?|\n/, FILE_LIMITS.rows)
    .map((line) => tidy(line.slice(0, FILE_LIMITS.cell)).replace(SENDER, ""));
  const filled = lines.filter(Boolean);
  const marked = filled.filter((line) => MARKER.test(line));
  const items = marked.length >= 2 ? marked : filled.filter((line) => DASH.test(line));
  const isTable =
    (findHeadings(table.rows)?.score ?? 0) >= 4 ||
    items.every((line) => /[\t;]|,\S/.test(line.replace(MARKER, "").replace(POSITION, "")));
  if (isTable || (items !== marked && (items.length < 3 || items.length * 3 < filled.length * 2))) return null;

  // Under numbered places, bullets are their details.
  const numbered = items.filter((line) => items === marked && /^\(?\d/.test(line));
  const starts = new Set(numbered.length >= 2 ? numbered : items);
  const blocks: { number: number; text: string; isTitle: boolean }[] = [];
  for (const [index, line] of lines.entries()) {
    const last = blocks.at(-1);
    const continues = last && !last.isTitle && lines[index - 1] && !/^\P{Ll}*\p{Lu}{4}\P{Ll}*$|:$/u.test(line);
    if (starts.has(line)) blocks.push({ number: index + 1, text: line.replace(MARKER, ""), isTitle: false });
    else if (line && continues) last.text += `\n${line.replace(/^[-*•] /, "")}`;
    else if (line) blocks.push({ number: index + 1, text: line, isTitle: true });
  }
  const rows = blocks.map(
    ({ number, text, isTitle }): Row => ({ number, isTitle, cells: cellsOf(text.slice(0, FILE_LIMITS.cell)) }),
  );
  return {
    unit: "line",
    rows: [{ number: 0, cells: HEADINGS[language] }, ...rows],
    cutShort: table.cutShort,
    problems: [{ code: "read-as-list", values: [] }],
  };
}
