import type { Remote } from "comlink";
import { downloadScript } from "./scripts.ts";

export interface RunningWorker<Calls> {
  /** What the worker's module passed to comlink's `expose`. */
  calls: Remote<Calls>;
  /** Ends the worker at once. A call that is under way is never answered. */
  stop(): void;
}

/** Starts the script that `import script from "./x.worker.ts?worker"` names. Rejects if it cannot be downloaded. */
export async function startWorker<Calls>(script: string): Promise<RunningWorker<Calls>> {
  const [{ wrap }, code] = await Promise.all([import("comlink"), downloadScript(script)]);
  // A worker must share its page's origin. A sandboxed frame has none, so only a blob of its own will do.
  const address = URL.createObjectURL(code);
  const worker = new Worker(address, { name: script });
  return {
    calls: wrap<Calls>(worker),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}
