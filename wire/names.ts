import * as v from "valibot";
import { lengthOf } from "../rules/text.ts";
import { LIMITS } from "./limits.ts";

/** Phones wrap a copied name in direction marks, and cutting one short can leave half an emoji, read as U+FFFD. */
const DEBRIS = /[\u202A-\u202C\u2066-\u2069\uFFFD]|\p{Surrogate}/gu;
/** An override would turn the sentence around the name backwards. */
const CONTROL = /[\p{Cc}\u202D\u202E]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]/u;

export const tidy = (name: string): string => name.replace(DEBRIS, "").trim();

export const isBlank = (name: string): boolean => !VISIBLE.test(tidy(name));

/** What a form can say of a name before sending it. */
export function nameFault(name: string, most: number = LIMITS.nameLength): "blank" | "control" | "too-long" | null {
  if (isBlank(name)) return "blank";
  return CONTROL.test(tidy(name)) ? "control" : lengthOf(tidy(name)) > most ? "too-long" : null;
}

/** The name of a person, a team or an event. Its length is checked apart, with `lengthOf` in rules/text.ts. */
export const nameSchema = v.pipe(
  v.string(),
  v.transform(tidy),
  v.check((name) => !CONTROL.test(name), "A name cannot hold control characters"),
  v.check((name) => !isBlank(name), "A name cannot be empty"),
);
