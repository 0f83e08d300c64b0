import { useEffect } from "preact/hooks";
import { language } from "../language.ts";
import { loadCode } from "../lazy.tsx";
import { notifying, type Recipient } from "./state.ts";

/** If this browser wants notices, subscribes whoever it is here, and clears those about the page while it is seen. */
export function useNotices(recipient: Recipient | null): void {
  const { place, path, person } = recipient ?? {};
  const wanted = notifying();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a recipient is the same for as long as these are.
  useEffect(() => {
    if (!wanted || !recipient) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    loadCode(() => import("./push.ts"), { signal })
      .then(({ attend }) => attend(recipient, signal))
      // Nobody is waiting for this, and the next visit tries again.
      .catch(() => {});
    return () => leaving.abort();
  }, [wanted, place, path, person?.token, person?.host, language.value]);
}
