import { computed, signal } from "@preact/signals";
import { DEFAULT_MAP } from "../../../rules/reload-ctf/default-map.ts";
import { MAP_BOOK } from "../../../rules/reload-ctf/maps.ts";
import type { GameMap } from "../../../rules/reload-ctf/types.ts";
import { recall, remember } from "../../shell/storage.ts";
import { isUnreadable, mapFrom } from "./map-file.ts";

const KEY = "reload-map-draft";
const STEPS_KEPT = 50;

interface History {
  past: GameMap[];
  present: GameMap;
  future: GameMap[];
}

/** The steps that led to the map that this browser last edited, which comes last. */
function keptDrafts(): GameMap[] {
  const kept = recall<unknown>(KEY);
  return (Array.isArray(kept) ? kept : []).map(mapFrom).flatMap((map) => (isUnreadable(map) ? [] : [map]));
}

function restored(): History {
  const past = keptDrafts();
  return { present: past.pop() ?? { ...MAP_BOOK[DEFAULT_MAP].map, name: "" }, past, future: [] };
}

const history = signal(restored());

/** Every tab edits the one draft. A page that comes back from the browser's cache has heard no `storage` events. */
function refresh(): void {
  const kept = restored();
  if (JSON.stringify(kept.present) !== JSON.stringify(history.value.present)) history.value = kept;
}
for (const type of ["storage", "pageshow"]) globalThis.addEventListener?.(type, refresh);

export const draft = computed(() => history.value.present);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** The past is kept too, so that a draft replaced by a file or a link can still be had back after a reload. */
function moveTo(next: History): boolean {
  history.value = next;
  return remember(KEY, [...next.past, next.present]);
}

/** Stores the draft as it stands, and says whether another page will find it. */
export const keepDraft = (): boolean => moveTo(history.value);

/** The draft, unless this browser has never edited a map. */
export function keptDraft(): GameMap | undefined {
  const map = draft.value;
  return keptDrafts().length > 0 ? map : undefined;
}

/** The fragment with which the new-match page chooses the draft, as it is by then. */
export const OWN_DRAFT = "#draft";

/** With `merge`, the change joins the last one as one step of undo. Says whether anything changed. */
export function edit(map: GameMap, merge = false): boolean {
  const { past, present } = history.value;
  if (JSON.stringify(map) === JSON.stringify(present)) return false;
  moveTo({ past: merge ? past : [...past, present].slice(-STEPS_KEPT), present: map, future: [] });
  return true;
}

export function undo(): void {
  const { past, present, future } = history.value;
  const previous = past.at(-1);
  if (previous) moveTo({ past: past.slice(0, -1), present: previous, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = history.value;
  const [next, ...later] = future;
  if (next) moveTo({ past: [...past, present], present: next, future: later });
}
