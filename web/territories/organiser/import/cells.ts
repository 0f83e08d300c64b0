import { compile } from "html-to-text";
import { fits } from "../../../../rules/length.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { isMarkup, isPlaceholder, unguard } from "../cell-text.ts";
import { FILE_LIMITS } from "./limits.ts";
import { excerpt, type Report } from "./problems.ts";
import { tidy } from "./table.ts";

const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const withoutMarkup = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: "img", format: "skip" },
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "• ", ...oneLine } },
    { selector: "td", format: "inlineSurround", options: { suffix: " " } },
    ...["p", "tr", "th", "hr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
      selector,
      format: "block",
      options: oneLine,
    })),
  ],
});

/** What people type in a cell to say that it is empty. */
export const isBlank = (cell: string): boolean => /^([-–—?]{0,3}|#?n[/.]?[ad]\.?|null|none|nan|tb[cd])$/i.test(cell);

export function plainText(cell: string): string {
  const text = unguard(cell);
  return text.length <= FILE_LIMITS.cell && isMarkup(text) ? tidy(withoutMarkup(text)) : text;
}

export function readText(cell: string, longest: number, report: Report): string {
  const text = plainText(cell);
  if (!fits(text, longest)) report("too-long", excerpt(text, 30), longest);
  else if (/[ÃÂ][\u00a1-\u00bf]|â€|\ufffd/.test(text)) report("garbled", excerpt(text));
  if (text !== cell && /<img\s|<a\s[^<>]{0,200}href/i.test(cell)) report("lost-markup");
  return text.slice(0, FILE_LIMITS.cell);
}

export function readPoints(cell: string, report: Report): number {
  if (isBlank(cell)) return 1;
  // "1.000" is one to some and a thousand to others, so three decimals are refused.
  const points = Number(/^'?\+?(\d+)(?:[.,]00?)? ?(?:p|pts?|points?|pontos?)?\.?$/i.exec(cell)?.[1]);
  if (points >= 1 && points <= BOARD_LIMITS.points) return points;
  report("bad-points", excerpt(cell));
  return 1;
}

function asJsonList(cell: string): string[] | null {
  try {
    const list: unknown = JSON.parse(cell);
    return Array.isArray(list) && list.every((item) => typeof item !== "object") ? list.map(String) : null;
  } catch {
    return null;
  }
}

export function readAnswers(cell: string, report: Report): string[] {
  const listed = asJsonList(cell);
  const answers = (listed ?? unguard(cell).split(/[|;\n]/, 1000))
    .map(tidy)
    .filter((answer) => (listed ? answer : !isPlaceholder(answer)));
  const [first = ""] = answers;
  if (!listed && answers.length === 1 && /, |\D[,/]\D| (or|ou) /.test(first)) report("one-answer", excerpt(first));
  if (answers.length > BOARD_LIMITS.answers) report("too-many-answers");
  const long = answers.find((answer) => !fits(answer, BOARD_LIMITS.answer));
  if (long) report("too-long", excerpt(long, 30), BOARD_LIMITS.answer);
  return answers;
}
