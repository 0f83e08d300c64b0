import { computed, signal } from "@preact/signals";
import { thisTab } from "../../../shell/storage.ts";
import { BLANK, type Draft, type DraftTerritory, isBlank } from "../draft.ts";
import type { Fault } from "../faults.ts";
import { boardOf, boards, forgetBoard, type KeptBoard, keepBoard, newBoardId, reread } from "./boards.ts";

/** The board in this tab's editor. With no `savedAt`, it is only being looked at, and joins the library when changed. */
interface Editing {
  id: string;
  savedAt?: number;
  draft: Draft;
  past: Draft[];
  future: Draft[];
  /** Where the last keystroke went. */
  field?: string;
}

const TAB_KEY = "board-open";
const UNDO_STEPS = 100;

const afresh = (board: Omit<Editing, "past" | "future">): Editing => ({ ...board, past: [], future: [] });
const latest = (): Editing => afresh(boards.value[0] ?? { id: newBoardId(), draft: BLANK });

function resumed(): Editing {
  const { id = "", draft } = thisTab.recall<Partial<KeptBoard>>(TAB_KEY) ?? {};
  const board = boardOf(id) ?? (draft && { id, draft });
  return board ? afresh(board) : latest();
}

const own = signal(resumed());

/** Once another tab has changed the board, this tab's steps are dropped: undoing one would take that change with it. */
const editing = computed(() => {
  const kept = boardOf(own.value.id);
  return kept && kept.savedAt !== own.value.savedAt ? afresh(kept) : own.value;
});

export const openId = computed(() => editing.value.id);
export const draft = computed(() => editing.value.draft);
export const canUndo = computed(() => editing.value.past.length > 0);
export const canRedo = computed(() => editing.value.future.length > 0);

function show(next: Editing): void {
  own.value = next;
  thisTab.remember(TAB_KEY, { id: next.id, draft: next.savedAt ? undefined : next.draft });
}

export function openBoard(board: KeptBoard): void {
  if (board.id !== openId.value) show(afresh(board));
}

export const lookAt = (draft: Draft): void => show(afresh({ id: newBoardId(), draft }));

export function deleteBoard(id: string): void {
  forgetBoard(id);
  if (id === openId.value) show(latest());
}

/** A step starts from what is stored now, since a `storage` event may still be on its way. */
function step(next: (now: Editing) => Partial<Editing> | undefined): void {
  reread(openId.value);
  const change = next(editing.value);
  if (!change) return;
  const after = { ...editing.value, field: undefined, ...change };
  if (isBlank(after.draft)) forgetBoard(after.id);
  show({ ...after, savedAt: isBlank(after.draft) ? undefined : keepBoard(after.id, after.draft).savedAt });
}

/** Puts the open board in the library, if it is not there. */
export const keepOpenBoard = (): void => step(({ id }) => (boardOf(id) ? undefined : {}));

/** Keystrokes in one `field` make one step to undo. */
export const revise = (change: (draft: Draft) => Partial<Draft>, field?: string): void =>
  step(({ draft, past, field: last }) => ({
    draft: { ...draft, ...change(draft) },
    past: field && field === last ? past : [...past, draft].slice(-UNDO_STEPS),
    future: [],
    field,
  }));

export const undo = (): void =>
  step(({ draft, past, future }) => {
    const previous = past.at(-1);
    return previous && { draft: previous, past: past.slice(0, -1), future: [draft, ...future] };
  });

export const redo = (): void =>
  step(({ draft, past, future: [next, ...future] }) => next && { draft: next, past: [...past, draft], future });

/** A change settles the faults of the fields that it writes. Its own `faults` are added to the rest. */
export function reviseEntry(key: number, change: Partial<DraftTerritory>, field?: string): void {
  const written = [...Object.keys(change), ...(change.faults ?? []).map((fault) => fault.field)];
  const isSettled = ({ field }: Fault): boolean => field !== undefined && written.includes(field);
  const faultsOf = ({ faults = [] }: DraftTerritory): Fault[] => [
    ...faults.filter((fault) => !isSettled(fault)),
    ...(change.faults ?? []),
  ];
  rewrite(key, (entry) => withFaults({ ...entry, ...change }, faultsOf(entry)), field && `${field}:${key}`);
}

/** The organiser takes the row as it stands. */
export const dismissFault = (key: number, index: number): void =>
  rewrite(key, (entry) => withFaults(entry, entry.faults?.toSpliced(index, 1) ?? []));

const withFaults = (entry: DraftTerritory, faults: Fault[]): DraftTerritory => ({
  ...entry,
  faults: faults.length > 0 ? faults : undefined,
});

const rewrite = (key: number, revised: (entry: DraftTerritory) => DraftTerritory, field?: string): void =>
  revise(
    ({ territories }) => ({ territories: territories.map((entry) => (entry.key === key ? revised(entry) : entry)) }),
    field,
  );

export function addEntry(territory: Omit<DraftTerritory, "key">): number {
  let key = 0;
  revise(({ territories }) => {
    key = Math.max(-1, ...territories.map((entry) => entry.key)) + 1;
    return { territories: [...territories, { ...territory, key }] };
  });
  return key;
}

export const removeEntry = (key: number): void =>
  revise(({ territories }) => ({ territories: territories.filter((entry) => entry.key !== key) }));
