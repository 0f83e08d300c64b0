import { SHELL } from "./shell.ts";

export const registerWorker = (): Promise<unknown> => navigator.serviceWorker.register("/sw.js");

let keeping = false;

/**
 * Copies each file that this page loads into the cache that sw.ts serves from, so nothing is downloaded just in case.
 * Plain HTTP and frames have no service worker, and go without.
 */
export async function keepForOffline(): Promise<void> {
  if (keeping || !isSecureContext || window.top !== window) return;
  keeping = true;
  try {
    await registerWorker();
    // The entry script's name changes with the build, which retires the files of the one before.
    const build = document.querySelector("script")?.src ?? "";
    const cache = await caches.open(build);
    // Copying a file loads it again, which the observer also hears of.
    const copied = new Set<string>();
    new PerformanceObserver((loaded) => {
      for (const { name } of loaded.getEntries()) {
        if (copied.has(name) || !name.startsWith(`${location.origin}/assets/`)) continue;
        copied.add(name);
        cache.add(name).catch(() => {});
      }
    }).observe({ type: "resource", buffered: true });
    await cache.addAll([SHELL, "/icon.svg", "/icon-turn.svg"]);
    for (const name of await caches.keys()) if (name !== build) await caches.delete(name);
  } catch {
    // With no connection, what an earlier visit kept stays as it is.
  }
}
