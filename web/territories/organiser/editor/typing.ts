import { useState } from "preact/hooks";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { language } from "../../../shell/language.ts";
import type { DraftTerritory } from "../draft.ts";
import type { Fault } from "../faults.ts";
import { type Code, excerpt } from "../import/problems.ts";
import { reviseEntry } from "../library/editing.ts";

// What cannot be read stays in its field, as a fault of the row, until it is put right or given up.

export type Typing = { currentTarget: { value: string } };

export const faultIn = ({ faults }: DraftTerritory, field: Fault["field"]): Fault | undefined =>
  faults?.find((fault) => fault.field === field);

export const unread = (field: Fault["field"], said: string, code: Code): Pick<DraftTerritory, "faults"> => ({
  faults: [{ field, said, problem: { code, values: [excerpt(said)] } }],
});

const WHOLE = /^\d+$/;
const NUMBERS = {
  points: { form: WHOLE, least: 1, code: "bad-points", none: 0 },
  tries: { form: WHOLE, least: 1, code: "bad-tries", none: undefined },
  hintMinutes: { form: /^(\d+[.,]?\d*|[.,]\d+)$/, least: 0, code: "bad-minutes", none: undefined },
} as const;

/** The attributes of a number's input. */
export function useNumber(entry: DraftTerritory, field: keyof typeof NUMBERS): object {
  const { form, least, code, none } = NUMBERS[field];
  const value = entry[field];
  const fault = faultIn(entry, field);
  // "1." is on its way to "1.5", and must not be redrawn as "1".
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  const stored = value === none ? "" : String(value).replace(".", language.value === "pt" ? "," : ".");
  function onInput({ currentTarget: { value: text } }: Typing): void {
    const number = form.test(text.trim()) ? Number(text.replace(",", ".")) : Number.NaN;
    const isRead = number >= least && number <= BOARD_LIMITS[field];
    setTyped(isRead ? { text, value: number } : undefined);
    const faults = !isRead && text.trim() ? unread(field, text, code) : {};
    reviseEntry(entry.key, { [field]: isRead ? number : none, ...faults }, field);
  }
  return {
    value: fault?.said ?? (typed && typed.value === value ? typed.text : stored),
    inputMode: form === WHOLE ? "numeric" : "decimal",
    "aria-invalid": fault !== undefined,
    onInput,
  };
}

/** The attributes of an input that is read only once it is left, since half a link or a position means nothing. */
export function useWhole(stored: string, fault: Fault | undefined, settle: (text: string) => void): object {
  const [typed, setTyped] = useState<string | null>(null);
  return {
    value: typed ?? fault?.said ?? stored,
    "aria-invalid": fault !== undefined,
    onInput: ({ currentTarget }: Typing) => setTyped(currentTarget.value),
    onChange({ currentTarget }: Typing) {
      settle(currentTarget.value.trim());
      setTyped(null);
    },
    onBlur: () => setTyped(null),
  };
}
