import { checkForUpdate } from "./update.ts";

/** What is on screen loads first. */
const DELAY_MS = 2000;

/** Plain HTTP has none, and a sandboxed frame throws at the mere name. */
export const serviceWorker = (): ServiceWorkerContainer | undefined =>
  window.top === window ? navigator.serviceWorker : undefined;

export const registerWorker = (): Promise<unknown> => navigator.serviceWorker.register("/sw.js");

/** Has the service worker keep these parts of `SiteBuild`. Plain HTTP and frames have none, and go without. */
export function keepForOffline(...parts: string[]): void {
  if (!serviceWorker()) return;
  setTimeout(async () => {
    // This page may itself be a kept copy.
    checkForUpdate();
    await registerWorker().catch(() => {});
    const keep = async (): Promise<void> => (await navigator.serviceWorker.ready).active?.postMessage(parts);
    keep();
    // The first message may have found no connection, or an earlier release's worker.
    addEventListener("online", keep);
    navigator.serviceWorker.addEventListener("controllerchange", keep);
  }, DELAY_MS);
}
