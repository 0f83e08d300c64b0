import type { JSX } from "preact";
import { FAME, FAME_KINDS, MAX_FAME_VALUE, SUPERSTAR } from "../../../rules/reload-ctf/numbers.ts";
import type { FameKind, Setup } from "../../../rules/reload-ctf/types.ts";
import { Art } from "../board/Art.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "./texts.ts";

type Value = FameKind | "superstar";
/** As typed, and only those that were touched. */
export type Typed = Partial<Record<Value, string>>;

const STANDARD: Record<Value, number> = { ...FAME, superstar: SUPERSTAR.default };
const VALUES: Value[] = ["superstar", ...FAME_KINDS];

const rangeOf = (value: Value): { min: number; max: number } =>
  value === "superstar" ? SUPERSTAR : { min: 0, max: MAX_FAME_VALUE };

/** Null for anything but a whole number in range. */
function numberOf(typed: Typed, value: Value): number | null {
  const text = typed[value]?.trim() ?? String(STANDARD[value]);
  const { min, max } = rangeOf(value);
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : null;
}

/** The options that the fields stand for, or null while one of them is wrong. */
export function fameOptions(typed: Typed): object | null {
  if (VALUES.some((value) => numberOf(typed, value) === null)) return null;
  const fame = Object.fromEntries(FAME_KINDS.map((kind) => [kind, numberOf(typed, kind)]));
  return { superstar: numberOf(typed, "superstar"), fame };
}

export const typedFrom = ({ fame, superstar }: Setup): Typed =>
  Object.fromEntries(Object.entries({ ...fame, superstar }).map(([value, number]) => [value, String(number)]));

export function FameFields({ typed, onChange }: { typed: Typed; onChange(typed: Typed): void }): JSX.Element {
  const t = texts();
  const changed = VALUES.some((value) => numberOf(typed, value) !== STANDARD[value]);
  return (
    <details class="rl-new-fame" onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}>
      <summary>
        {t.fame} {changed && <mark>{t.changed}</mark>}
      </summary>
      <div class="stack">
        <p class="muted">{t.fameAbout}</p>
        {VALUES.map((value) => {
          const wrong = numberOf(typed, value) === null;
          const { min, max } = rangeOf(value);
          return (
            <label key={value}>
              <Art of={value === "superstar" ? "star" : `fame-${value}`} />
              {value === "superstar" ? t.superstar : glossary().fame[value].name}
              <input
                inputMode="numeric"
                value={typed[value] ?? STANDARD[value]}
                aria-invalid={wrong}
                ref={(field) => field?.setCustomValidity(wrong ? t.outOfRange(min, max) : "")}
                onInput={({ currentTarget }) => {
                  onChange({ ...typed, [value]: currentTarget.value });
                }}
              />
              {wrong && <small role="alert">{t.outOfRange(min, max)}</small>}
            </label>
          );
        })}
        <button
          type="button"
          class="button"
          aria-disabled={!changed}
          onClick={() => {
            onChange({});
          }}
        >
          {t.reset}
        </button>
      </div>
    </details>
  );
}
