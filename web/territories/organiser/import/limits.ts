/** What a file may hold. A board's own limits are in the rules. */
export const FILE_LIMITS = {
  bytes: 5 * 1024 * 1024,
  entries: 1000,
  columns: 200,
  rows: 1000,
  cell: 20_000,
  tags: 100_000,
  namespaces: 2000,
} as const;
