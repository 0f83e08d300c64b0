import type { Language, Text } from "../../../rules/game.ts";
import { areFair } from "../../../rules/territories/choices.ts";
import type { Amendment } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { isLink, isOnEarth, readLink, readPair } from "../organiser/import/coordinates.ts";

export type Field = "name" | "challenge" | "hint" | "choices" | "answers" | "newAnswers" | "address" | "pin";
export type Form = Partial<Record<Field, string>>;
export type Fault = "empty" | "pin" | "unfair";

/** A host who plays has their team's view, and is offered only what that shows. They can replace the answers unseen. */
export function formOf(territory: TerritoryView, language: Language, official: boolean): Form {
  const { name, challenge, hint } = language === "pt" ? { ...territory, ...territory.pt } : territory;
  const { choices = [], answers = [], address = "", lat, lon } = territory;
  return {
    name,
    ...(challenge !== null && { challenge }),
    ...(official && { answers: answers.join("\n"), choices: choices.join("\n"), hint: hint ?? "" }),
    ...(!official && territory.typed && { newAnswers: "" }),
    address,
    pin: lat === undefined ? "" : `${lat}, ${lon}`,
  };
}

const listIn = (text = "", between: RegExp): string[] => text.split(between).flatMap((item) => item.trim() || []);

/** Only what was changed, so that two officials do not undo each other's corrections. */
export function amendmentOf(territory: TerritoryView, language: Language, before: Form, form: Form): Amendment | Fault {
  const changed = (field: Field): boolean => form[field]?.trim() !== before[field]?.trim();
  const amendment: Amendment = {};
  for (const field of (["name", "challenge", "hint"] as const).filter(changed)) {
    const written = form[field]?.trim();
    const [en, pt] = [territory[field], territory.pt?.[field]];
    // A text in two languages keeps the one that the host is not reading.
    const text: Text | undefined = written && en && pt && en !== pt ? { en, pt, [language]: written } : written;
    if (text) amendment[field] = text;
    else if (field === "hint") amendment.hint = null;
    else return "empty";
  }
  const choices = listIn(form.choices, /\n/);
  // The editor parts answers with a bar, which only a choice may hold.
  const answers = listIn(form.answers ?? form.newAnswers, choices.length > 0 ? /\n/ : /[\n|]/);
  if (choices.length > 0 && !areFair(choices, answers)) return "unfair";
  if (changed("answers")) amendment.answers = answers.length > 0 ? answers : null;
  if (changed("newAnswers")) amendment.answers = answers;
  if (changed("choices")) amendment.choices = choices.length > 0 ? choices : null;
  if (changed("address")) amendment.address = form.address?.trim() || null;
  if (!changed("pin")) return amendment;
  const place = form.pin?.trim();
  if (!place) return { ...amendment, lat: null, lon: null };
  const pin = isLink(place) ? readLink(place) : readPair(place);
  return pin && isOnEarth(pin) ? { ...amendment, lat: pin[0], lon: pin[1] } : "pin";
}
