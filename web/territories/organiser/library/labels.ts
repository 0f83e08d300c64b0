import { language, localised } from "../../../shell/language.ts";
import { texts } from "../texts.ts";
import type { KeptBoard } from "./boards.ts";

export const nameOf = ({ draft }: KeptBoard): string => localised(draft.name).trim() || texts().untitled;

/** What tells apart two boards of one name, as when a spreadsheet has been read twice. */
export function factsOf({ draft, savedAt }: KeptBoard): string {
  const locale = language.value === "pt" ? "pt-PT" : "en-GB";
  const when = new Date(savedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return `${texts().territories(draft.territories.length)} · ${when}`;
}
