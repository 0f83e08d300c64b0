/** The longest emoji takes 15 code units. Without a bound, one letter could carry any number of accents. */
const UNITS_EACH = 16;

const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Counts characters as people see them, so an emoji is one. */
export const fits = (text: string, limit: number): boolean =>
  text.length <= limit || (text.length <= limit * UNITS_EACH && charactersOf(text).length <= limit);

/** The text's first `limit` characters, never half of one. */
export const cutTo = (text: string, limit: number): string =>
  text.length <= limit
    ? text
    : charactersOf(text.slice(0, limit * UNITS_EACH + 2))
        .slice(0, limit)
        .join("");
