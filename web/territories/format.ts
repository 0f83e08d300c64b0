import { locale } from "../shell/language.ts";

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

/** A score or a territory's points, with its thousands set apart. */
export const figure = (number: number): string => number.toLocaleString(locale()).replace("-", "−");
