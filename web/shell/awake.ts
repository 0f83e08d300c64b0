import { useEffect } from "preact/hooks";

/** Keeps the screen on. A browser drops the lock whenever the page is hidden, and may refuse it on a low battery. */
export function useAwake(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
