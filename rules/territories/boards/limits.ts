/** What a board may hold. Lengths are in characters. Pages import this without paying for the schema. */
export const BOARD_LIMITS = {
  fewestTerritories: 3,
  mostTerritories: 200,
  name: 120,
  note: 500,
  challenge: 2000,
  address: 300,
  points: 100_000,
  answers: 40,
  answer: 120,
  corners: 100,
  hint: 500,
  hintMinutes: 1440,
  fewestChoices: 2,
  mostChoices: 8,
  tries: 20,
  pictureLink: 2000,
  /** A picture that the board itself holds, as a data: URL. */
  pictureData: 100_000,
  /** As JSON, which leaves room for the other options in a request of 1 MB. */
  bytes: 900_000,
} as const;

export const jsonBytes = (value: unknown): number =>
  encodeURIComponent(JSON.stringify(value)).replace(/%../g, "_").length;
