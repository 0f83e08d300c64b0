import { signal } from "@preact/signals";
import type { Language, Text } from "../../rules/game.ts";
import { inLanguage } from "../../rules/text.ts";
import { recall, remember } from "./storage.ts";

export const language = signal<Language>("en");

const loaders: ((wanted: Language) => Promise<void>)[] = [];

/**
 * Declares an area's texts in English, and gives the function that reads them. The Portuguese is the default export of
 * the `.pt.ts` file beside it. The build turns each such module into a call of `textsOnDemand` (scripts/build/texts.ts).
 */
export function translated<Texts>(english: Texts): () => Texts {
  return () => english;
}

/** Only the language in use is downloaded, and a component that reads a text is drawn again when it changes. */
export function textsOnDemand<Texts>(sources: Record<Language, () => Promise<{ default: Texts }>>): () => Texts {
  const loaded: Partial<Record<Language, Texts>> = {};
  loaders.push(async (wanted) => {
    loaded[wanted] ??= (await sources[wanted]()).default;
  });
  return () => loaded[language.value] as Texts;
}

/** Await this after importing a module that declares texts; `mount` and `lazy` do. */
export async function loadTexts(wanted: Language = language.peek()): Promise<void> {
  const { length } = loaders;
  await Promise.all(loaders.map((load) => load(wanted)));
  // A module that came meanwhile has asked only for the language that is still in use.
  if (loaders.length > length) await loadTexts(wanted);
}

export const locale = (): string => (language.value === "pt" ? "pt-PT" : "en-GB");

export const localised = (text: Text): string => inLanguage(text, language.value);

export async function showIn(wanted: Language): Promise<void> {
  await loadTexts(wanted);
  language.value = wanted;
  document.documentElement.lang = wanted;
}

export async function chooseLanguage(wanted: Language): Promise<void> {
  remember("language", wanted);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", wanted);
    history.replaceState(null, "", address);
  }
  await showIn(wanted);
}

const firstSpoken = (wishes: (string | null | undefined)[]): Language | undefined =>
  wishes.map((wish) => wish?.slice(0, 2)).find((code) => code === "en" || code === "pt");

/**
 * The address's `lang`, then an earlier choice, then the browser's own list. The address's counts as a choice, so that
 * the pages it leads to follow it. A frame's does not: that one is its webmaster's.
 */
export function preferredLanguage(): Language {
  const asked = firstSpoken([new URLSearchParams(location.search).get("lang")]);
  if (asked && window.top === window) remember("language", asked);
  return asked ?? firstSpoken([recall<string>("language"), ...navigator.languages]) ?? "en";
}
