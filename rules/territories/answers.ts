const ARTICLE = /^[\p{P}\s]*(?:the|an?|os?|as|um|umas?|uns)\s+(?=.*[\p{L}\p{N}])/su;
const LETTERS_FOR_A_SLIP = 8;

/** Digits and whatever joins them, with a minus sign or a bare decimal point unless a word or number comes just before. */
const NUMBER = /(?:(?<![\p{L}\d])(-\p{Sc}?|^- |\+))?((?:(?<![\p{L}\d.])\.)?\d+(?:[.,/]\d+|[ ']\d{3}(?!\d))*)/gu;
const THOUSANDS = /^([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const DECIMAL = /^(\d*)[.,](\d+)$/;
const FRACTION = /^\d+\/\d+$/;

/** Leaves out what nobody can see, such as the selector that makes a sign an emoji. */
const visible = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim();

/** In lower case, with no accents, and with one way to write each sign that phones write in several. */
const plain = (text: string): string =>
  text
    // Otherwise 1½ would become 11/2, and 10² would become 102.
    .replace(/(?<=\d)(?=\p{No})/gu, " ")
    .replace(/[´`’]/g, "'")
    .normalize("NFKD")
    .replace(/(?<=\p{L})[\u0300-\u036f]+/gu, "")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?[/⁄] ?/g, "/");

function decimal(whole: string, decimals = ""): string {
  return `${whole.replace(/\D/g, "") || "0"}.${decimals}`.replace(/\.?0*$/, "");
}

/** One spelling for each value. Digits that make no single number, such as a date's, stay apart. */
function numberIn(digits: string): string {
  const [, grouped, , decimals] = THOUSANDS.exec(digits) ?? [];
  if (grouped) return decimal(grouped, decimals);
  const [, whole = "", fraction] = DECIMAL.exec(digits) ?? [];
  if (fraction) return decimal(whole, fraction);
  return FRACTION.test(digits) ? digits : digits.replace(/\D/g, " ");
}

/** A sharp sign after a letter is part of the name, as in C#. */
const lettersIn = (text: string): string => text.replace(/(?!(?<=\p{L})#)[\p{P}\s]/gu, "");

/** What is compared: the letters run together, and each number set off by spaces. */
function essence(text: string): string {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: all, 1: sign = "", 2: digits = "", index } of text.matchAll(NUMBER)) {
    parts.push(lettersIn(text.slice(from, index)) + sign.replace(/\P{Sc}/gu, ""));
    parts.push((sign.startsWith("-") ? "-" : "") + numberIn(digits));
    from = index + all.length;
  }
  return [...parts, lettersIn(text.slice(from))].filter(Boolean).join(" ");
}

/** With its article too, since "a corda" may be "acorda" with a stray space. */
function readings(text: string): [bare: string, whole: string] {
  const whole = plain(text);
  return [essence(whole.replace(ARTICLE, "")), essence(whole)];
}

/** One letter is missing, added or wrong, or two neighbours are swapped. */
function differByASlip(one: string, other: string): boolean {
  const [a, b] = [[...one], [...other]];
  while (a.length > 0 && a[0] === b[0]) for (const letters of [a, b]) letters.shift();
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const letters of [a, b]) letters.pop();
  const swapped = a.length === 2 && b.length === 2 && a[0] === b[1] && a[1] === b[0];
  return (swapped || (a.length <= 1 && b.length <= 1)) && /^\p{L}*$/u.test([...a, ...b].join(""));
}

function matches(typed: string, answer: string): boolean {
  if (!/[\p{L}\p{N}]/u.test(answer)) return typed === answer;
  const [given, wanted] = [readings(typed), readings(answer)];
  if (given.some((reading) => wanted.includes(reading))) return true;
  const [bare] = wanted;
  const forgiving = !/\p{N}/u.test(bare) && (bare.match(/\p{L}/gu)?.length ?? 0) >= LETTERS_FOR_A_SLIP;
  return forgiving && given.some((reading) => wanted.some((right) => differByASlip(reading, right)));
}

/**
 * [H] As a fair quizmaster would judge it. Case, accents, a leading article, and spaces and punctuation between letters
 * are ignored, and so is one slip in a long answer with no digits. In a number the sign, the decimal mark and the
 * fraction bar count, and thousands separators do not. An answer that is nothing but signs must match exactly.
 */
export const isAccepted = (typed: string, answers: readonly string[]): boolean =>
  answers.some((answer) => matches(visible(typed), visible(answer)));
