import { fits } from "../../../../rules/length.ts";
import { isAccepted } from "../../../../rules/territories/answers.ts";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { areFair } from "../../../../rules/territories/choices.ts";
import { isPicture } from "../../../../rules/territories/pictures.ts";
import { isPlaceholder, unguard } from "../cell-text.ts";
import { asJsonList, isBlank } from "./cells.ts";
import { simplified } from "./headings.ts";
import { excerpt, type Report } from "./problems.ts";
import { tidy } from "./table.ts";

// The optional parts of a challenge. Each reader gives undefined for an empty cell, and for one that it reported.

const YES = /^(y|yes|s|sim|x|v|1|true|verdadeiro|ok|required|obrigatori[ao]|needed|necessari[ao])$/;
const NO = /^(n|no|nao|0|f|false|falso|none|optional|opcional|not needed|not required)$/;

export function readYesNo(cell: string, heading: string, report: Report): boolean | undefined {
  if (YES.test(simplified(cell)) || /^[✓✔✅☑☒]\ufe0f?$/u.test(cell)) return true;
  if (NO.test(simplified(cell)) || /^[❌☐]$/u.test(cell)) return false;
  if (!isBlank(cell)) report("not-yes-no", heading, excerpt(cell));
  return undefined;
}

export function readTries(cell: string, report: Report): number | undefined {
  if (isBlank(cell)) return undefined;
  const tries = Number(
    /^(\d+)(?:[.,]0+)? ?(?:x|tr(?:y|ies)|attempts?|times?|tentativas?|vez(?:es)?)?$/i.exec(cell)?.[1],
  );
  if (tries >= 1 && tries <= BOARD_LIMITS.tries) return tries;
  report("bad-tries", excerpt(cell));
  return undefined;
}

const SECONDS = /\b(s|se[cg]s?|seconds?|segundos?)\b/i;

/** Minutes, unless the cell or its heading says seconds. A cost in points is refused, since a hint costs time. */
export function readMinutes(cell: string, heading: string, report: Report): number | undefined {
  if (/^(free|gr[aá]tis|gratuita)$/i.test(cell)) return 0;
  if (isBlank(cell)) return undefined;
  const [, first, second, third] = /^(\d+):([0-5]\d)(?::([0-5]\d))?$/.exec(cell) ?? [];
  const [, amount = "", unit = ""] =
    /^'?[-−]?(\d+(?:[.,]\d+)?) ?(m|mins?|minut[eo]s?|'|s|se[cg]s?|seconds?|segundos?)?\.?$/i.exec(cell) ?? [];
  const clock = third ? Number(first) * 60 + Number(second) + Number(third) / 60 : Number(first) + Number(second) / 60;
  const minutes = first
    ? clock
    : Number.parseFloat(amount.replace(",", ".")) / (SECONDS.test(unit || heading) ? 60 : 1);
  if (minutes <= BOARD_LIMITS.hintMinutes && (unit || !/\b(points|pontos|pts)\b/i.test(heading))) return minutes;
  report("bad-minutes", excerpt(cell));
  return undefined;
}

export function readPicture(written: string, report: Report): string | undefined {
  if (isBlank(written) || NO.test(simplified(written))) return undefined;
  // My Maps lists all of a place's pictures in one cell.
  const [first = "", ...others] = written.split(/[\s,;|]+(?=https?:\/\/)/);
  const picture = first.replace(/^www\./, "https://www.").replaceAll(" ", "%20");
  if (!isPicture(picture)) {
    report("bad-picture", excerpt(written));
    return undefined;
  }
  if (others.length > 0) report("more-pictures");
  if (
    /^https:\/\/((drive|photos)\.google\.com\/(file|open|share)|photos\.app\.goo\.gl|[\w.]*wiki[pm]edia\.org\/wiki\/(?!Special))/.test(
      picture,
    )
  )
    report("picture-page", excerpt(picture));
  return picture;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const LABEL = /^\(?([a-h]|[1-8])(?:\) ?|[.:] | [-–] )/i;

/** The options in one cell: between bars, on lines, after "a)" and "b)", or else between semicolons, commas or slashes. */
function optionsIn(cell: string, report: Report): string[] {
  const listed = asJsonList(cell);
  if (listed) return listed;
  const text = unguard(cell);
  const lettered = LABEL.test(text) ? [/[,;]? +(?=\(?[b-h2-8](?:\)|\. ))/i] : [];
  const sure = [/\|/, /\n/, ...lettered, /;/].find((mark) => mark.test(text));
  const options = text.split(sure ?? [/, /, / \/ /].find((mark) => mark.test(text)) ?? /,| ou | or |\//, 100).map(tidy);
  if (!sure && options.length > 1) report("split-choices", options.join(" | "));
  const isLabelled = options.every((option, index) =>
    [LETTERS[index], String(index + 1)].includes(LABEL.exec(option)?.[1]?.toLowerCase() ?? "?"),
  );
  return options.map((option) => (isLabelled ? option.replace(LABEL, "") : option.replace(/^[-•] /, "")));
}

/** `cells` is one cell with every option, or a cell for each. A right one may be given by its letter or its number. */
export function readChoices(
  cells: string[],
  written: string[],
  report: Report,
): { choices?: string[]; answers: string[] } {
  const [only = "", ...others] = cells;
  if (cells.every(isPlaceholder) || (others.length === 0 && isBlank(only))) return { answers: written };
  // An empty column keeps its letter.
  const slots =
    others.length > 0
      ? cells.map((cell) => (/^([-–—]|n\/a)$/i.test(cell) ? "" : unguard(cell)))
      : optionsIn(only, report);
  const choices = slots.filter(Boolean);
  const named = (answer: string): string[] => {
    if (choices.includes(answer)) return [answer];
    const keys = answer
      .toLowerCase()
      .replace(/^(option|op[cç][aã]o|al[ií]nea|letter|letra) /, "")
      .split(/ ?[,+&/] ?| (?:and|e|or|ou) /);
    const picked = keys.map((key) => {
      const [, letter, digit] = /^\(?(?:([a-h])|([1-8]))[).]?$/.exec(key) ?? [];
      // Among options that are numbers, a number is no position.
      const isPosition = digit && !choices.some((choice) => /^\d/.test(choice));
      return slots[letter ? LETTERS.indexOf(letter) : isPosition ? Number(digit) - 1 : -1] ?? "";
    });
    if (choices.some((choice) => isAccepted(choice, [answer]))) return [answer];
    if (picked.every(Boolean)) return picked;
    return [choices.find((choice) => choice === answer.replace(LABEL, "")) ?? answer];
  };
  const answers = written.flatMap(named);
  const long = choices.find((choice) => !fits(choice, BOARD_LIMITS.answer));
  if (long) report("too-long", excerpt(long, 30), BOARD_LIMITS.answer);
  else if (choices.length < BOARD_LIMITS.fewestChoices || choices.length > BOARD_LIMITS.mostChoices)
    report("choice-count", choices.length);
  else if (!areFair(choices, answers)) report("unfair-choices", choices.join(" | "), answers.join(" | "));
  return { choices, answers };
}
