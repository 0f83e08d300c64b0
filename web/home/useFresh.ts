import { useEffect, useRef, useState } from "preact/hooks";
import { retrying } from "../shell/retry.ts";

/**
 * Refreshes what is kept of each of these, and draws again: once, and once more whenever the page is come back to.
 * Gives the ids that the server cannot be asked about just now.
 */
export function useFresh(kept: { id: string }[], refresh: (id: string) => Promise<void>): Set<string> {
  const [unsure, setUnsure] = useState(new Set<string>());
  const asked = useRef(new Set<string>());
  const mark = (id: string, failed: boolean): void =>
    setUnsure((ids) => new Set(failed ? [...ids, id] : [...ids].filter((other) => other !== id)));
  useEffect(() => {
    for (const { id } of kept.filter(({ id }) => !asked.current.has(id))) {
      asked.current.add(id);
      retrying(() => refresh(id), { onTrouble: () => mark(id, true) }).then(
        () => mark(id, false),
        () => mark(id, true),
      );
    }
    const listening = new AbortController();
    const askAgain = (): void => {
      if (document.hidden) return;
      // Those that failed are still being tried.
      asked.current = new Set(unsure);
      setUnsure(new Set(unsure));
    };
    document.addEventListener("visibilitychange", askAgain, listening);
    return () => listening.abort();
  });
  return unsure;
}
