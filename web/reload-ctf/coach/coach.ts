import { loadCode, sayMissingOnce } from "../../shell/lazy.tsx";
import { type RunningWorker, startWorker } from "../../shell/workers.ts";
import type { Calls } from "./coach.worker.ts";
import script from "./coach.worker.ts?worker";

let started: Promise<RunningWorker<Calls>> | undefined;

/** The page's one coach, which thinks in a web worker and asks the server nothing. */
export function coach(): Promise<RunningWorker<Calls>> {
  started ??= loadCode(() => startWorker<Calls>(script), { onTrouble: sayMissingOnce() });
  return started;
}
