import type { Typed } from "../../../rules/game.ts";
import type { Logged, Snapshot } from "../../../wire/snapshot.ts";
import { recall, remember } from "../../shell/storage.ts";

interface Last {
  token?: string;
  /** The build of the site that kept it. Another may need fields that it lacks, and waits for the server instead. */
  site?: string;
  snapshot: Snapshot;
}

/** Few, so that old matches cannot fill the storage that tokens need. */
const KEPT = 2;

const site = (): string | undefined => document.documentElement.dataset.build;

const kept = (): Last[] => recall<Last[]>("last") ?? [];

/** The match as this token last saw it, with all its events, for a page that opens with no connection. */
export const lastSeen = (id: string, token?: string): Snapshot | undefined =>
  kept().find((last) => last.snapshot.id === id && last.token === token && last.site === site())?.snapshot;

export function keepLastSeen(snapshot: Snapshot, events: Logged<Typed>[], token?: string): void {
  const others = kept().filter((last) => last.snapshot.id !== snapshot.id);
  remember("last", [{ token, site: site(), snapshot: { ...snapshot, events } }, ...others].slice(0, KEPT));
}

export function forgetLastSeen(id: string): void {
  const others = kept().filter((last) => last.snapshot.id !== id);
  remember("last", others);
}
