import { language } from "../../shell/language.ts";

/** One of a match's lengths of time, for a sentence: "15 minutes", "1 minute" or "30 seconds". */
export function inWords(minutes: number): string {
  const [amount, unit] = minutes < 1 ? [Math.round(minutes * 60), "second"] : [minutes, "minute"];
  return amount.toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long", useGrouping: false });
}
