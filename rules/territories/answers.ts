const plain = (text: string, punctuation: string): string =>
  text
    .replace(/\p{Sk}/gu, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/\p{P}/gu, punctuation)
    .replace(/\s+/g, " ")
    .trim();

/**
 * [H] Case, accents, punctuation and outer spaces are ignored. Punctuation may stand for nothing or for a space,
 * so "guarda-chuva" accepts both "guardachuva" and "guarda chuva".
 */
export function isAccepted(typed: string, answers: readonly string[]): boolean {
  return answers.some((answer) =>
    ["", " "].some((punctuation) => plain(typed, punctuation) === plain(answer, punctuation)),
  );
}
