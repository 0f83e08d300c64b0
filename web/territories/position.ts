import { signal } from "@preact/signals";
import { metresTo, type Place, type Point } from "../../rules/territories/distance.ts";

/** Where this phone is. It is never sent or stored: a team that shares its position does so from the chat. */
export const position = signal<{ point: Point; accuracy: number } | null>(null);
export const locating = signal<"off" | "searching" | "on" | "denied" | "lost">("off");

let watch: number | undefined;

export function stopLocating(): void {
  if (watch !== undefined) navigator.geolocation.clearWatch(watch);
  position.value = null;
  locating.value = "off";
}

export function locate(): void {
  stopLocating();
  locating.value = "searching";
  watch = navigator.geolocation.watchPosition(
    ({ coords }) => {
      position.value = { point: [coords.latitude, coords.longitude], accuracy: coords.accuracy };
      locating.value = "on";
    },
    (error) => {
      position.value = null;
      locating.value = error.code === error.PERMISSION_DENIED ? "denied" : "lost";
    },
    { enableHighAccuracy: true, maximumAge: 5000 },
  );
}

/** Someone who has already allowed it is not asked again; anyone else is asked only when they press for it. */
export async function locateIfAllowed(): Promise<void> {
  // Android's WebView, in which many apps open links, has no `permissions`.
  const permission = await navigator.permissions?.query({ name: "geolocation" }).catch(() => undefined);
  if (permission?.state === "granted" && locating.value === "off") locate();
}

export const distanceTo = (place: Place): number | null => position.value && metresTo(position.value.point, place);

/** The fix's own error counts in the player's favour, up to the radius again: a fix that is a mile wide proves nothing. */
export function hasArrived(place: Place, radius: number): boolean {
  const distance = distanceTo(place);
  return distance !== null && distance <= radius + Math.min(radius, position.value?.accuracy ?? 0);
}
