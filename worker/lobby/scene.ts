import type { Language } from "../../rules/game.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import type en from "../texts/en.ts";

/** What every part of the lobby is drawn from. */
export interface Scene {
  snapshot: Snapshot;
  /** Null for anyone but the host. */
  invitations: Record<string, string> | null;
  language: Language;
  t: typeof en.lobby;
  origin: string;
}

/** The attributes that make an element post to one of the lobby's routes. */
export const posts = ({ snapshot, language }: Scene, route: string, values?: object): Record<string, string> => ({
  "hx-post": `/fragments/m/${snapshot.id}/${route}?lang=${language}`,
  "hx-swap": "none",
  ...(values && { "hx-vals": JSON.stringify(values) }),
});
