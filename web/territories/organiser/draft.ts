import type { Text } from "../../../rules/game.ts";
import { fits } from "../../../rules/length.ts";
import type { Board, Territory } from "../../../rules/territories/board.ts";
import { BOARD_LIMITS, jsonBytes } from "../../../rules/territories/boards/limits.ts";
import { areFair } from "../../../rules/territories/choices.ts";
import type { MarkedTerritory } from "./faults.ts";
import type { Problem } from "./import/problems.ts";

/** A territory while it is being written: any field may still be empty or wrong. */
export interface DraftTerritory extends MarkedTerritory {
  key: number;
  /** Which of `choices` are ticked. `answers` cannot say, while an option is empty or spelled like another. */
  ticks?: boolean[];
}

export interface Draft {
  name: Text;
  note?: Text;
  territories: DraftTerritory[];
  /** Errors of the file it came from that are no row's fault, until the organiser dismisses them. */
  problems?: Problem[];
}

export const BLANK: Draft = { name: "", territories: [] };

export const isBlank = ({ name, note, territories }: Draft): boolean => !name && !note && territories.length === 0;

export const draftOf = ({ name, note, territories }: Board): Draft => ({
  name,
  note,
  territories: territories.map((territory, key) => ({ ...territory, key })),
});

const trimmed = (text: Text = ""): Text => (typeof text === "string" ? text.trim() : text);

function filled(items: string[] = []): string[] | undefined {
  const written = items.map((item) => item.trim()).filter(Boolean);
  return written.length > 0 ? written : undefined;
}

/** Without the editor's notes, and without the settings of a hint, a picture or an answer that is not there. */
export function toTerritory({ key: _key, faults: _faults, ticks: _ticks, ...entry }: DraftTerritory): Territory {
  const hint = trimmed(entry.hint) || undefined;
  const answers = filled(entry.answers);
  return {
    ...entry,
    name: trimmed(entry.name),
    challenge: trimmed(entry.challenge),
    address: entry.address?.trim() || undefined,
    answers,
    choices: filled(entry.choices),
    tries: answers && entry.tries,
    hint,
    hintMinutes: hint === undefined ? undefined : entry.hintMinutes,
    pictureOnTile: entry.picture ? entry.pictureOnTile : undefined,
  };
}

export const toBoard = ({ name, note, territories }: Draft, untitled: string): Board => ({
  name: trimmed(name) || untitled,
  note: trimmed(note) || undefined,
  territories: territories.map(toTerritory),
});

/** The same for a draft and for the board that the service made of it, which has posters' codes and its own order of fields. */
export function gistOf(draft: Draft, untitled: string): string {
  const fieldsOf = (value: object): unknown[] =>
    Object.entries(value)
      .filter(([key, field]) => key !== "code" && field !== undefined)
      .sort();
  return JSON.stringify(toBoard(draft, untitled), (_key, value) =>
    value?.constructor === Object ? fieldsOf(value) : value,
  );
}

export type Field = "name" | "challenge" | "points" | "answers" | "address" | "hint" | "choices";

/** The fields that the service would refuse. */
export function wrongFields(entry: DraftTerritory): Field[] {
  const isFilled = (text: Text, longest: number): boolean =>
    typeof text !== "string" || (text !== "" && fits(text, longest));
  const areShort = (items: string[], most: number): boolean =>
    items.length <= most && items.every((item) => fits(item, BOARD_LIMITS.answer));
  const { name, challenge, points, address = "", answers = [], choices, hint } = toTerritory(entry);
  const checks: [Field, boolean][] = [
    ["name", isFilled(name, BOARD_LIMITS.name)],
    ["challenge", isFilled(challenge, BOARD_LIMITS.challenge)],
    ["points", Number.isInteger(points) && points >= 1 && points <= BOARD_LIMITS.points],
    ["answers", areShort(answers, BOARD_LIMITS.answers)],
    ["address", fits(address, BOARD_LIMITS.address)],
    ["hint", !hint || isFilled(hint, BOARD_LIMITS.hint)],
    ["choices", !choices || (areShort(choices, BOARD_LIMITS.mostChoices) && areFair(choices, answers))],
  ];
  return checks.filter(([, isRight]) => !isRight).map(([field]) => field);
}

export const isUnfinished = (entry: DraftTerritory): boolean =>
  Boolean(entry.faults?.length) || wrongFields(entry).length > 0;

export const isTooHeavy = (draft: Draft): boolean => jsonBytes(toBoard(draft, "")) > BOARD_LIMITS.bytes;

/** Why no match may be made from this board, if there is a reason. */
export function obstacle(draft: Draft): "tooFew" | "toFinish" | "toDismiss" | "tooHeavy" | null {
  if (draft.territories.length < BOARD_LIMITS.fewestTerritories) return "tooFew";
  if (draft.territories.some(isUnfinished)) return "toFinish";
  if (draft.problems?.length) return "toDismiss";
  return isTooHeavy(draft) ? "tooHeavy" : null;
}

export const hasPin = ({ lat }: Territory): boolean => lat !== undefined;
