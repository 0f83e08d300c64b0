import { language } from "../shell/language.ts";

const locale = (): string => (language.value === "pt" ? "pt-PT" : "en-GB");

/** "4:05", or "1:04:05". */
export function duration(milliseconds: number): string {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const two = (part: number): string => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(total % 60)}`;
}

/** No finer than a phone can tell. */
export function distance(metres: number): string {
  const rounded = Math.round(metres / 10) * 10;
  return rounded < 1000
    ? `${rounded} m`
    : `${(metres / 1000).toLocaleString(locale(), { maximumFractionDigits: 1 })} km`;
}

export const timeOfDay = (time: number): string => new Date(time).toLocaleTimeString(locale(), { timeStyle: "short" });

/** "30 min", "2.5 min", or "45 s". */
export const span = (minutes: number): string =>
  minutes < 1
    ? `${Math.round(minutes * 60)} s`
    : `${minutes.toLocaleString(locale(), { maximumFractionDigits: 1 })} min`;

/** "Foxes, Owls and Bears". */
export const listed = (names: string[]): string => new Intl.ListFormat(locale()).format(names);
