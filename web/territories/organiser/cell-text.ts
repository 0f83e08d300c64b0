// How text is written in an exported cell, and read back. The two directions sit together so that they stay inverse.

const TAG =
  /<\/?(a|b|i|u|p|s|br|hr|em|ul|ol|li|h[1-6]|div|img|pre|sub|sup|span|font|strong|small|center|blockquote|table|t[rdh]|html|body|script|style|iframe)(\s+[a-z-]+\s*=[^<>]*)?\s*\/?>/i;
const ENTITY =
  /&(#\d{1,7}|#x[\da-f]{1,6}|amp|lt|gt|quot|apos|nbsp|[a-z]{1,2}(acute|grave|circ|tilde|cedil|uml|quo|dash));/i;

/** "a < b" and "<your name>" are ordinary text. */
export const isMarkup = (text: string): boolean =>
  TAG.test(text) || /<\/[a-z][\w:]{0,12}>/i.test(text) || ENTITY.test(text);

/** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

export const guard = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const unguard = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** Text that happens to look like HTML is written as the HTML that means it. */
export const protectMarkup = (text: string): string =>
  isMarkup(text) ? `<pre>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>` : text;

const NOTHING =
  /^([-–—?.…\s]*|#?n[/.] ?[ad]\.?|tb[acd]|to do|not applicable|n[aã]o (se aplica|aplic[aá]vel)|(a|por) (definir|confirmar|decidir)|no (answer|hint)|sem (resposta|dica)|s\/r)$/i;

/** A dash or "N/A" says that a cell has nothing. Only a JSON list can make one an answer. */
export const isPlaceholder = (answer: string): boolean => NOTHING.test(answer);

/** Alone under Answer, these may say that there is none, or may be the answer. */
export const mayBeNoAnswer = (answer: string): boolean =>
  /^\(?(none|nothing|nil|null|na|any|anything|open|free|photo|nenhuma?|nada|n[aã]o (tem|h[aá])|qualquer( uma)?|livre|aberta|foto)\)?\.?$/i.test(
    answer,
  );
