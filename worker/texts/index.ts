import { accepts } from "hono/accepts";
import type { Language } from "../../rules/game.ts";
import type { Ctx } from "../http.ts";
import en from "./en.ts";
import pt from "./pt.ts";

export const TEXTS: Record<Language, typeof en> = { en, pt };

/** The address's `lang`, or else the browser's own list. */
export function languageOf(c: Ctx): Language {
  const wanted =
    c.req.query("lang") ??
    accepts(c, {
      header: "Accept-Language",
      supports: [],
      default: "en",
      match: (wishes) => wishes.find(({ type }) => /^(en|pt)\b/i.test(type))?.type ?? "en",
    });
  return /^pt\b/i.test(wanted) ? "pt" : "en";
}
