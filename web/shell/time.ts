import { locale } from "./language.ts";

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 minutes ago", "ontem". */
export function timeAgo(elapsedMs: number): string {
  const [unit, size] = UNITS.find(([, size]) => elapsedMs >= size) ?? ["second", 1000];
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(
    -Math.floor(Math.max(elapsedMs, 0) / size),
    unit,
  );
}

/** "23 hours", "4 minutes". It rounds down, so that nobody counts on more than they have. */
export function timeLeft(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= 2 * size) ?? ["second", 1000];
  return Math.floor(milliseconds / size).toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });
}

export const longDate = (time: number): string => new Date(time).toLocaleDateString(locale(), { dateStyle: "long" });

/** "Saturday 9 May at 10:00 WEST", in the reader's own time zone. */
export const dayAndHour = (time: number): string =>
  new Date(time).toLocaleString(locale(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
