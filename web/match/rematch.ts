import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type LinkKeys, matchPath } from "../../common/links.ts";
import { keepKeys } from "../shell/keyring.ts";
import type { Made } from "../shell/matches.ts";
import type { MatchClient } from "./client.ts";

type Keyed = Pick<MatchClient, "snapshot"> & { id: string; keys: LinkKeys };

/** Someone at this page asked for the rematch. A page where nobody did stays where it is. */
const wanted = signal(false);

/** Goes to the rematch, and makes it first if there is none yet. */
export async function askForRematch(match: Pick<MatchClient, "command">, exists: boolean): Promise<void> {
  if (wanted.peek()) return;
  wanted.value = true;
  if (!exists && !(await match.command({ type: "rematch" }))) wanted.value = false;
}

/** Leaves one match for another. The page keeps its kind and its settings, but not a moment of replay. */
export function goToMatch(from: string, { id, keys }: Made): void {
  const address = new URL(location.href.replace(from, id));
  address.searchParams.delete("at");
  address.hash = keepKeys(id, keys) ? "" : new URL(matchPath(id, keys), address).hash;
  location.assign(address);
}

export function useRematch(match: Keyed): void {
  const going = wanted.value ? match.snapshot.value.rematch : null;
  useEffect(() => {
    if (!going) return;
    // The Back button may restore this page as it is now.
    wanted.value = false;
    // The same tokens hold the rematch's seats.
    goToMatch(match.id, { id: going, keys: match.keys });
  }, [match, going]);
}
