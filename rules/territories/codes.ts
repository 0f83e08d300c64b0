/** No letters that look like digits, or digits that look like letters. */
const SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 8;
export const CODE = new RegExp(`^[${SIGNS}]{${CODE_LENGTH}}$`);

/** A code as it is stored, however it was typed. */
export const readCode = (typed: string): string => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");

export const printedCode = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

/** From a secret's hexadecimal digits, four for each sign. */
export const codeFrom = (hex: string): string =>
  Array.from(
    { length: CODE_LENGTH },
    (_, place) => SIGNS[Number.parseInt(hex.slice(place * 4, place * 4 + 4), 16) % SIGNS.length],
  ).join("");
