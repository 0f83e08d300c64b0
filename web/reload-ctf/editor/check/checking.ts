import { computed, signal } from "@preact/signals";
import { type RunningWorker, startWorker } from "../../../shell/workers.ts";
import { draft } from "../draft.ts";
import type { Calls, Report } from "./check.worker.ts";
import script from "./check.worker.ts?worker";

/** The check under way, or why the last one gave no report. */
type Stage = { is: "idle" | "interrupted" | "failed" } | { is: "running"; done: number };

/** All of the draft that play depends on, so that renaming it spoils no check. */
const layout = computed(() => JSON.stringify({ hexes: draft.value.hexes, walls: draft.value.walls }));

export const stage = signal<Stage>({ is: "idle" });
export const last = signal<{ report: Report; layout: string } | null>(null);

/** The last report, for as long as it is about the draft. Undoing a change brings it back. */
export const fresh = computed(() => (last.value?.layout === layout.value ? last.value.report : undefined));

/** A run has no worker until its script has come. */
interface Run {
  worker?: RunningWorker<Calls>;
}

let current: Run | undefined;

export function stopCheck(is: Exclude<Stage["is"], "running">): void {
  current?.worker?.stop();
  current = undefined;
  stage.value = { is };
}

export async function startCheck(matches: number): Promise<void> {
  if (current) return;
  const run: Run = {};
  const checked = layout.value;
  const show = (done: number): void => {
    if (current === run) stage.value = { is: "running", done };
  };
  current = run;
  show(0);
  try {
    const { proxy } = await import("comlink");
    run.worker = await startWorker<Calls>(script);
    // It may have been cancelled while its script was on the way.
    if (current !== run) return run.worker.stop();
    const report = await run.worker.calls.check(JSON.parse(checked), matches, proxy(show));
    if (current !== run) return;
    last.value = { report, layout: checked };
    stopCheck("idle");
  } catch (problem) {
    console.error(problem);
    if (current === run) stopCheck("failed");
  }
}

layout.subscribe(() => stopCheck(current ? "interrupted" : "idle"));
