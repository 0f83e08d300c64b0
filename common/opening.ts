import type { Language } from "../rules/game.ts";
import type { Snapshot } from "../wire/snapshot.ts";

/** The view of a match that has not started. The others are named by their game's id. */
export const LOBBY_VIEW = "lobby";

/** The id of the element in which a match's page carries what a spectator sees. */
export const FIRST_SNAPSHOT = "first-snapshot";

/** It has all its events, and before the start a visitor's lobby, which would otherwise be a billed request. */
export type FirstSnapshot = Snapshot & { lobby?: { lang: Language; html: string } };

/** A built page lists every script that it may open with, each with these keys in `data-for`. The Worker picks. */
export const openingKey = (language: Language, view = ""): string => `${language}:${view}`;

/** Selects those links. */
export const scriptsOf = (language: Language, view?: string): string =>
  `link[data-for~="${openingKey(language, view)}"]`;
