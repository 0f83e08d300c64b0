import type { Row } from "./table.ts";

const CALL = /^'?=?(?:_xlfn\.)?(?:HYPERLINK|HIPERLIGA[CÇ][AÃ]O|HIPERLINK|IMAGEM?) ?\(((?:"[^"]*"|[^",;()])+)[,;)]/i;

/** The first argument of HYPERLINK or IMAGE, which may join texts and other cells with &. */
export function linkInFormula(formula: string, valueAt: (reference: string) => string = () => ""): string | undefined {
  const parts = CALL.exec(formula.slice(0, 4000))?.[1]?.match(/"[^"]*"|[^&"\s]+/g) ?? [];
  const texts = parts.map((part) => (part.startsWith('"') ? part.slice(1, -1) : valueAt(part.replaceAll("$", ""))));
  return texts.join("") || undefined;
}

const WRITTEN = /<(?:a|img)\s[^<>]{0,500}?(?:href|src)=["']([^"']+)|^!?\[[^\]]*\]\((https?:\S+)\)$/i;

/** The link behind a cell's text: the sheet's own, or one written as a formula, HTML or Markdown. */
export function linkBehind({ cells, behind }: Row, index: number): string | undefined {
  const cell = (cells[index] ?? "").slice(0, 4000);
  const [, html, markdown] = WRITTEN.exec(cell) ?? [];
  return behind?.[index]?.link ?? linkInFormula(cell) ?? html?.replaceAll("&amp;", "&") ?? markdown;
}
