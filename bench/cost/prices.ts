import type { Tally } from "../tally.ts";

/** From developers.cloudflare.com/durable-objects/platform/pricing and /workers/platform/pricing. */
const FREE_A_DAY = { workerRequests: 100_000, objectRequests: 100_000, rowsWritten: 100_000, rowsRead: 5_000_000 };
const FREE_BYTES = 5e9;
const DOLLARS_A_MILLION = { workerRequests: 0.3, objectRequests: 0.15, rowsWritten: 1, rowsRead: 0.001 };
const DOLLARS_A_GB_MONTH = 0.2;
/** The paid plan bills twenty incoming socket messages as one request. Nothing says that the free plan does. */
const MESSAGES_A_PAID_REQUEST = 20;
const DAYS_KEPT = 30;

/**
 * The price list counts deletes as rows written and makes no exception for `deleteAll()`, so each row is charged
 * again when its match is cleaned up.
 */
export const billedRows = ({ rowsWritten, rowsDeleted }: Tally): number => rowsWritten + rowsDeleted;

/** What a match uses of each of the free plan's quotas. A day's storage is what lets every day store as much. */
export function sharesOfADay(tally: Tally): { quota: string; used: number; share: number }[] {
  const quotas: [quota: string, used: number, free: number][] = [
    ["Worker requests", tally.workerRequests, FREE_A_DAY.workerRequests],
    ["object requests", tally.objectCalls + tally.socketMessages, FREE_A_DAY.objectRequests],
    ["rows written", billedRows(tally), FREE_A_DAY.rowsWritten],
    ["rows read", tally.rowsRead, FREE_A_DAY.rowsRead],
    ["bytes stored", tally.bytesDeleted, FREE_BYTES / DAYS_KEPT],
  ];
  return quotas.map(([quota, used, free]) => ({ quota, used, share: used / free }));
}

/** How many such matches fit in a day, every day, and which quota they run into. */
export function freeMatches(tally: Tally): { matches: number; quota: string } {
  const { quota, share } = sharesOfADay(tally).reduce((most, one) => (one.share > most.share ? one : most));
  return { quota, matches: Math.floor(1 / share) };
}

/** For one match, once the paid plan's monthly allowances are used up. */
export function dollars(tally: Tally): number {
  const millionths =
    tally.workerRequests * DOLLARS_A_MILLION.workerRequests +
    (tally.objectCalls + tally.socketMessages / MESSAGES_A_PAID_REQUEST) * DOLLARS_A_MILLION.objectRequests +
    billedRows(tally) * DOLLARS_A_MILLION.rowsWritten +
    tally.rowsRead * DOLLARS_A_MILLION.rowsRead;
  return millionths / 1e6 + (tally.bytesDeleted / 1e9) * (DAYS_KEPT / 30) * DOLLARS_A_GB_MONTH;
}
