import { signal } from "@preact/signals";
import type { Text } from "../../../rules/game.ts";
import { fits } from "../../../rules/length.ts";
import type { Board, Territory } from "../../../rules/territories/board.ts";
import { BOARD_LIMITS, jsonBytes } from "../../../rules/territories/boards/limits.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { MarkedTerritory } from "./faults.ts";
import type { Problem } from "./import/problems.ts";

/** A territory while it is being written: any field may still be empty or wrong. */
export interface DraftTerritory extends MarkedTerritory {
  key: number;
}

export interface Draft {
  name: Text;
  note?: Text;
  territories: DraftTerritory[];
  /** Errors of the file it came from, shown until the organiser dismisses them. */
  problems?: Problem[];
}

export const BLANK: Draft = { name: "", territories: [] };
const UNDO_STEPS = 100;

export const draft = signal<Draft>(recall<Draft>("board-draft") ?? BLANK);
export const isSaved = signal(true);

const replaced = recall<Draft>("board-draft-replaced");
export const past = signal<Draft[]>(replaced ? [replaced] : []);
let lastField: string | undefined;

// Another tab's edits are taken up, so that this one never saves an older draft over them.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith("board-draft")) draft.value = recall<Draft>("board-draft") ?? BLANK;
});

function save(next: Draft): void {
  draft.value = next;
  isSaved.value = remember("board-draft", next);
}

/** Keystrokes in one `field` make one step to undo. */
export function revise(change: Partial<Draft>, field?: string): void {
  if (field === undefined || field !== lastField) past.value = [...past.value.slice(-UNDO_STEPS), draft.value];
  lastField = field;
  save({ ...draft.value, ...change });
}

export function undo(): void {
  const previous = past.value.at(-1);
  if (!previous) return;
  past.value = past.value.slice(0, -1);
  lastField = undefined;
  save(previous);
}

export function replaceDraft({ name, note, territories }: Board): void {
  if (draft.value.territories.length > 0) remember("board-draft-replaced", draft.value);
  revise({
    name,
    note,
    problems: undefined,
    territories: territories.map((territory, key) => ({ ...territory, key })),
  });
}

export function reviseEntry(key: number, change: Partial<Territory>, field?: string): void {
  // A change settles the faults of its own field, and those of the row as a whole.
  const revised = (entry: DraftTerritory): DraftTerritory => ({
    ...entry,
    ...change,
    faults: entry.faults?.filter((fault) => fault.field && !(fault.field in change)),
  });
  const territories = draft.value.territories.map((entry) => (entry.key === key ? revised(entry) : entry));
  revise({ territories }, field && `${field}:${key}`);
}

export function addEntry(territory: Territory): number {
  const key = Math.max(-1, ...draft.value.territories.map((entry) => entry.key)) + 1;
  revise({ territories: [...draft.value.territories, { ...territory, key }] });
  return key;
}

export const removeEntry = (key: number): void =>
  revise({ territories: draft.value.territories.filter((entry) => entry.key !== key) });

const trimmed = (text: Text = ""): Text => (typeof text === "string" ? text.trim() : text);
const answersOf = ({ answers = [] }: Territory): string[] => answers.map((answer) => answer.trim()).filter(Boolean);

export function toBoard({ name, note, territories }: Draft, untitled: string): Board {
  return {
    name: trimmed(name) || untitled,
    note: trimmed(note) || undefined,
    territories: territories.map(({ key: _, faults: _faults, ...territory }) => ({
      ...territory,
      name: trimmed(territory.name),
      challenge: trimmed(territory.challenge),
      answers: answersOf(territory).length > 0 ? answersOf(territory) : undefined,
      address: territory.address?.trim() || undefined,
    })),
  };
}

export type Field = "name" | "challenge" | "points" | "answers" | "address";

export function faultsOf(territory: Territory): Field[] {
  const isFilled = (text: Text, longest: number): boolean =>
    typeof text !== "string" || (text.trim() !== "" && fits(text.trim(), longest));
  const { name, challenge, points, address = "" } = territory;
  const answers = answersOf(territory);
  const checks: [Field, boolean][] = [
    ["name", isFilled(name, BOARD_LIMITS.name)],
    ["challenge", isFilled(challenge, BOARD_LIMITS.challenge)],
    ["points", Number.isInteger(points) && points >= 1 && points <= BOARD_LIMITS.points],
    ["answers", answers.length <= BOARD_LIMITS.answers && answers.every((one) => fits(one, BOARD_LIMITS.answer))],
    ["address", fits(address.trim(), BOARD_LIMITS.address)],
  ];
  return checks.filter(([, isRight]) => !isRight).map(([field]) => field);
}

/** Why the service would refuse this board, if it would. */
export function obstacle(board: Board): "tooFew" | "toFinish" | "tooHeavy" | null {
  if (board.territories.length < BOARD_LIMITS.fewestTerritories) return "tooFew";
  if (board.territories.some((territory) => faultsOf(territory).length > 0)) return "toFinish";
  return jsonBytes(board) > BOARD_LIMITS.bytes ? "tooHeavy" : null;
}

export const hasPin = ({ lat }: Territory): boolean => lat !== undefined;
