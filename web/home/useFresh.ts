import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Refreshes what is kept of each of these, and draws again: once, and once more whenever the person or the network
 * comes back. Gives the ids that the server could not be asked about.
 */
export function useFresh(kept: { id: string }[], refresh: (id: string) => Promise<void>): Set<string> {
  const [unsure, setUnsure] = useState(new Set<string>());
  const asked = useRef(new Set<string>());
  const mark = (id: string, failed: boolean): void =>
    setUnsure((ids) => new Set(failed ? [...ids, id] : [...ids].filter((other) => other !== id)));
  function ask(): void {
    for (const { id } of kept.filter(({ id }) => !asked.current.has(id))) {
      asked.current.add(id);
      refresh(id).then(
        () => mark(id, false),
        () => mark(id, true),
      );
    }
  }
  useEffect(() => {
    ask();
    const listening = new AbortController();
    const askAgain = (): void => {
      if (document.hidden) return;
      asked.current.clear();
      ask();
    };
    document.addEventListener("visibilitychange", askAgain, listening);
    addEventListener("online", askAgain, listening);
    return () => listening.abort();
  });
  return unsure;
}
