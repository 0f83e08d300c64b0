import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { thisTab } from "../../shell/storage.ts";
import { toast } from "../../shell/Toasts.tsx";
import type { Connection } from "../connection/connection.ts";
import { texts } from "./texts.ts";

/** Each is a billed request. */
const EVERY_MS = 60_000;

export interface Sharing {
  isOn: boolean;
  /** Missing where this page has no position to share. */
  toggle?(): void;
}

/** Tells the officials where this phone is, from when its owner asks until they stop or the match ends. */
export function useSharing(match: Connection, seat: string | undefined): Sharing {
  const key = `sharing:${match.id}`;
  const wanted = useSignal(thisTab.recall<boolean>(key) ?? false);
  const isPossible = seat !== undefined && match.snapshot.value.status !== "finished" && isSecureContext;
  const isOn = wanted.value && isPossible;
  function want(isWanted: boolean): void {
    wanted.value = isWanted;
    thisTab.remember(key, isWanted || undefined);
    if (!isWanted && seat) match.signal(seat, { kind: "position", at: null, accuracy: 0 });
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: `want` is the same for as long as these are.
  useEffect(() => {
    if (!isOn) return;
    const leaving = new AbortController();
    const found = ({ coords: { latitude, longitude, accuracy } }: GeolocationPosition): void => {
      if (!leaving.signal.aborted) match.signal(seat, { kind: "position", at: [latitude, longitude], accuracy });
    };
    const failed = (error: GeolocationPositionError): void => {
      if (error.code !== error.PERMISSION_DENIED) return;
      toast(texts().position.denied, "problem");
      want(false);
    };
    const locate = (): void => {
      if (!document.hidden)
        navigator.geolocation.getCurrentPosition(found, failed, {
          enableHighAccuracy: true,
          timeout: EVERY_MS,
          maximumAge: EVERY_MS / 2,
        });
    };
    locate();
    const repeating = setInterval(locate, EVERY_MS);
    document.addEventListener("visibilitychange", locate, leaving);
    return () => {
      clearInterval(repeating);
      leaving.abort();
    };
  }, [match, seat, isOn]);
  return { isOn, toggle: isPossible ? () => want(!isOn) : undefined };
}
