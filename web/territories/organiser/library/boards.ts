import { signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { keysFrom, recall, remember } from "../../../shell/storage.ts";
import { type Draft, isBlank } from "../draft.ts";

/** Each is a storage entry of its own, so tabs that edit different boards never write the same one. */
export interface KeptBoard {
  id: string;
  /** It grows with every change, so it also tells whether another tab has made one. */
  savedAt: number;
  draft: Draft;
}

const KEY = "board:";
/** In characters. Browsers give a site about five million, and the keys to its matches must always fit. */
const ROOM = 4_000_000;

/** This browser's boards, the last one changed first. */
export const boards = signal<KeptBoard[]>([]);
/** The ids of those whose last change is only in this page's memory. */
const unsaved = signal<string[]>([]);

export const boardOf = (id: string | undefined): KeptBoard | undefined => boards.value.find((board) => board.id === id);
export const isSaved = (id: string): boolean => !unsaved.value.includes(id);
export const newBoardId = (): string => nanoid(10);

const others = (id: string): KeptBoard[] => boards.value.filter((board) => board.id !== id);

function list(id: string, board: KeptBoard | undefined, isStored: boolean): void {
  unsaved.value = [...unsaved.value.filter((other) => other !== id), ...(isStored ? [] : [id])];
  boards.value = [...(board ? [board] : []), ...others(id)].sort((a, b) => b.savedAt - a.savedAt);
}

/** Takes up what another tab has done to a board. */
export function reread(id: string): void {
  if (!isSaved(id)) return;
  const stored = recall<KeptBoard>(KEY + id);
  if (stored?.savedAt !== boardOf(id)?.savedAt) list(id, stored, true);
}

function rereadAll(): void {
  const stored = keysFrom(KEY).map((key) => key.slice(KEY.length));
  for (const id of new Set([...stored, ...boards.value.map((board) => board.id)])) reread(id);
}

const written = new WeakMap<Draft, string>();
function jsonOf(draft: Draft): string {
  const json = written.get(draft) ?? JSON.stringify(draft);
  written.set(draft, json);
  return json;
}

function store(board: KeptBoard): KeptBoard {
  const size = [board, ...others(board.id)]
    .filter(({ id }) => id === board.id || isSaved(id))
    .reduce((sum, { draft }) => sum + jsonOf(draft).length, 0);
  list(board.id, board, size <= ROOM && remember(KEY + board.id, board));
  return board;
}

export const keepBoard = (id: string, draft: Draft): KeptBoard =>
  store({ id, draft, savedAt: Math.max(Date.now(), (boards.value[0]?.savedAt ?? 0) + 1) });

/** Adds a board beside the others, unless one just like it is there already. */
export function addBoard(draft: Draft): KeptBoard {
  rereadAll();
  return boards.value.find((board) => jsonOf(board.draft) === jsonOf(draft)) ?? keepBoard(newBoardId(), draft);
}

export function forgetBoard(id: string): void {
  remember(KEY + id, undefined);
  list(id, undefined, true);
  for (const board of boards.value) if (!isSaved(board.id)) store(board);
}

/** The first release kept one draft, and the one that it had replaced. Each goes only once its copy is safe. */
function takeOverDrafts(): void {
  for (const key of ["board-draft-replaced", "board-draft"]) {
    const draft = recall<Draft>(key);
    if (!draft) continue;
    if (isBlank(draft) || isSaved(addBoard(draft).id)) remember(key, undefined);
  }
}

rereadAll();
takeOverDrafts();
// A page that comes back from the browser's cache has heard no `storage` events.
for (const type of ["storage", "pageshow"]) addEventListener(type, rereadAll);
