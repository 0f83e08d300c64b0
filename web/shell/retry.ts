import { backOff, type Failed, type Trouble, troubleOf } from "./trouble.ts";

const sleepers = new Set<() => void>();

/** Cuts short every wait for another try, since there is reason to think that it will now work. */
export function retryNow(): void {
  for (const wake of [...sleepers]) wake();
}

/** Waits before another try: for the back-off, or until the network is back, unless the server named a time. */
export function rest(failures: number, problem: unknown): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    };
    const timer = setTimeout(wake, backOff(failures, problem));
    if (!(problem as Failed | undefined)?.waitMs) sleepers.add(wake);
    addEventListener("online", retryNow);
  });
}

export interface Retry {
  /** Stops the tries, after which the promise rejects. */
  signal?: AbortSignal;
  /** Told why each try failed. */
  onTrouble?(trouble: Trouble, problem: unknown): void;
}

/** Tries until there is an answer. It rejects only with a refusal, so `attempt` must be safe to repeat. */
export async function retrying<Value>(
  attempt: () => Promise<Value>,
  { signal, onTrouble }: Retry = {},
): Promise<Value> {
  for (let failures = 1; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (problem) {
      const trouble = troubleOf(problem);
      if (!trouble || signal?.aborted) throw problem;
      onTrouble?.(trouble, problem);
      await rest(failures, problem);
    }
  }
}
