import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain, whyWaiting } from "./problems.ts";
import { retrying } from "./retry.ts";
import { texts } from "./texts.ts";
import type { Trouble } from "./trouble.ts";

/** Empty while the first try is on its way. */
export interface Load<Value> {
  value?: Value;
  /** Why it is still being tried. */
  trouble?: Trouble | null;
  /** The server's refusal, after which it is not tried again. */
  refused?: unknown;
}

/** Loads something for as long as the component is drawn, and afresh when `inputs` change. */
export function useLoad<Value>(attempt: () => Promise<Value>, inputs: unknown[]): Load<Value> {
  const [load, setLoad] = useState<Load<Value>>({});
  // An ordinary effect would wait for a paint before asking.
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (next: Load<Value>): unknown => signal.aborted || setLoad(next);
    retrying(attempt, { signal, onTrouble: (trouble) => show({ trouble }) }).then(
      (value) => show({ value }),
      (refused) => show({ refused }),
    );
    return () => {
      leaving.abort();
      setLoad({});
    };
    // biome-ignore lint/correctness/useExhaustiveDependencies: the caller lists them.
  }, inputs);
  return load;
}

/** Stands in for what has not loaded, and says why. */
export function Loading({ trouble, refused }: Load<unknown>): JSX.Element {
  return (
    <p class="loading" role="status">
      {refused ? explain(refused) : trouble ? whyWaiting(trouble) : texts().loading}
    </p>
  );
}
