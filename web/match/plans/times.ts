import { duration } from "../../shell/countdown.ts";
import { locale } from "../../shell/language.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** "6 days 4 hours", and a clock in the last day. */
export function timeToGo(milliseconds: number): string {
  const hours = Math.floor(milliseconds / HOUR_MS);
  if (hours < 24) return duration(milliseconds);
  return Object.entries({ day: Math.floor(hours / 24), hour: hours % 24 })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => count.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" }))
    .join(" ");
}

/** As a `datetime-local` field holds it, which `Date.parse` reads back. */
export const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
