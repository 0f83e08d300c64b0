import { recall, remember } from "../../shell/storage.ts";

type Bookmarks = [match: string, version: number][];

const KEY = "reload-seen";
const KEPT = 30;

const bookmarks = (): Bookmarks => recall<Bookmarks>(KEY) ?? [];

/** The last version of a match that this browser showed. */
export const lastSeen = (match: string): number | undefined => bookmarks().find(([id]) => id === match)?.[1];

export function markSeen(match: string, version: number): void {
  remember(KEY, [[match, version], ...bookmarks().filter(([id]) => id !== match)].slice(0, KEPT));
}
