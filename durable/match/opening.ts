import type { FirstSnapshot } from "../../common/opening.ts";
import type { Snapshot } from "../../wire/snapshot.ts";
import type { OpenMatch } from "./open.ts";
import type { Rights } from "./rights.ts";
import { snapshotFor } from "./snapshot.ts";

/** Past these, a snapshot would cost the Worker's CPU, and a player who has their own the time to download it. */
const MOST_VERSIONS = 256;
const MOST_CHARACTERS = 48_000;

/** What a match's page is made from. */
export interface Opening {
  summary: Snapshot;
  /** The first snapshot, as JSON. A long or large match leaves it to the page's connection. */
  json?: string;
}

/** A snapshot without the game's view, which can be too large for the Worker's CPU. */
export const glanceOf = (match: OpenMatch, rights: Rights): Snapshot => ({ ...snapshotFor(match, rights), view: null });

export function openingOf(match: OpenMatch, rights: Rights, lobby: FirstSnapshot["lobby"]): Opening {
  const summary = glanceOf(match, rights);
  if (match.version > MOST_VERSIONS) return { summary };
  const json = JSON.stringify({ ...snapshotFor(match, rights, { since: 0 }), lobby } satisfies FirstSnapshot);
  return json.length > MOST_CHARACTERS ? { summary } : { summary, json };
}
