import { signal } from "@preact/signals";
import type { Place } from "../keyring.ts";
import { recall, remember } from "../storage.ts";

export const SEATS_PAGE = "/seats";
/** That page, for someone who has already pressed "Save my seats". */
export const SAVE_NOW = `${SEATS_PAGE}?now`;

/** This browser's last save. Its key stays the same, so that one link always has the latest. */
export interface Saved {
  key: string;
  at: number;
  places: Place[];
}

export const saved = signal(recall<Saved>("saved"));

export function noteSaved(next: Saved | undefined): void {
  remember("saved", next);
  saved.value = next;
}

/** Keys that came from a save are safe in it too. */
const restored = (): Place[] => recall<Place[]>("restored") ?? [];

export const noteRestored = (places: Place[]): unknown =>
  remember("restored", [...new Set([...restored(), ...places])]);

export const isSaved = (place: Place): boolean => [...(saved.value?.places ?? []), ...restored()].includes(place);

globalThis.addEventListener?.("storage", () => {
  const stored = recall<Saved>("saved");
  if (stored?.at !== saved.peek()?.at) saved.value = stored;
});
