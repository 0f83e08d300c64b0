import { LIMITS } from "../../wire/limits.ts";
import { nameFault } from "../../wire/names.ts";
import { texts } from "./texts.ts";

/**
 * Makes a name's field say what is wrong with it, in the player's language, when its form is sent. It stands in for
 * `maxLength`, which counts an emoji as two, and for `required`, which is content with a space.
 */
export function checkName(field: HTMLInputElement | null, most: number = LIMITS.nameLength): void {
  if (!field) return;
  const fault = nameFault(field.value, most);
  const t = texts();
  if (!fault || (fault === "blank" && !field.required)) field.setCustomValidity("");
  else field.setCustomValidity(fault === "too-long" ? t.nameTooLong(most) : t.nameNeeded);
}
