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
  // A CSV may hold the formula of a link, whose last argument is the text.
  const text = /^=(?:HYPERLINK|HIPERLI\p{L}+)\("[^"]*"[,;] ?"([^"]*)"\)$/iu.exec(cell)?.[1] ?? unguard(cell);
  return text.length <= FILE_LIMITS.cell && isMarkup(text) ? tidy(withoutMarkup(text)) : text;
}

export function readText(cell: string, longest: number, report: Report): string {
  const text = plainText(cell);
  if (!fits(text, longest)) report("too-long", excerpt(text, 30), longest);
  else if (/[ÃÂ][\u00a1-\u00bf]|â€|\ufffd/.test(text)) report("garbled", excerpt(text));
  return text.slice(0, FILE_LIMITS.cell);
}

/** Zero once it has been reported. `thousands` settles "2.000", which is two to some and two thousand to others. */
export function readPoints(cell: string, thousands: boolean | undefined, report: Report): number {
  if (isBlank(cell)) return 1;
  const [, digits = ""] =
    /^'?\+?([1-9]\d{0,2}[.,' ]\d{3}|\d+)(?:[.,]00?)? ?(?:p|pts?|points?|pontos?)?\.?$/i.exec(cell) ?? [];
  const isAmbiguous = /^\d+[.,]000$/.test(digits);
  if (isAmbiguous && thousands === undefined) {
    report("thousands", digits);
    return 0;
  }
  const points = /^\d([.,]\d+)?e\+\d+$/i.test(cell)
    ? Number(cell.replace(",", "."))
    : Number(digits.replace(/\D/g, "")) / (isAmbiguous && !thousands ? 1000 : 1);
  if (Number.isInteger(points) && points >= 1 && points <= BOARD_LIMITS.points) return points;
  report("bad-points", excerpt(cell));
  return 0;
}

export function asJsonList(cell: string): string[] | null {
  try {
    const list: unknown = JSON.parse(cell);
    return Array.isArray(list) && list.every((item) => typeof item !== "object") ? list.map(String) : null;
  } catch {
    return null;
  }
}

export function readAnswers(cell: string, report: Report): string[] {
  const listed = asJsonList(cell);
  if (/^(\?+|tb[acd]|to ?do|(a|por) (definir|confirmar|decidir))$/i.test(cell)) report("answer-to-come", cell);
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
