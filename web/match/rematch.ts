import { useEffect } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { keepKeys } from "../shell/keyring.ts";
import type { Connection } from "./connection/connection.ts";

/** The same tokens hold the rematch's seats. The page keeps its kind and its settings, but not a moment of replay. */
function goToRematch({ id, keys }: Connection, rematch: string): void {
  const address = new URL(location.href.replace(id, rematch));
  address.searchParams.delete("at");
  address.hash = keepKeys(rematch, keys) ? "" : new URL(matchPath(rematch, keys), address).hash;
  location.assign(address);
}

/** Brings this page along when a rematch is made, or when its player asks to go to one made earlier. */
export function useRematch(match: Connection): void {
  useEffect(() => {
    match.onRematch = (rematch) => goToRematch(match, rematch);
    return match.onFrame(({ events }) => {
      const { rematch } = match.snapshot.peek();
      if (rematch && events.some(({ type }) => type === "rematch-made")) goToRematch(match, rematch);
    });
  }, [match]);
}
