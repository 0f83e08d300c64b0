import type { JSX } from "preact";
import type { Numbers } from "../../../rules/reload-ctf/maps.ts";
import { FAME_KINDS, MAX_FAME_VALUE, SUPERSTAR } from "../../../rules/reload-ctf/numbers.ts";
import type { FameKind } from "../../../rules/reload-ctf/types.ts";
import { Art } from "../board/Art.tsx";
import { glossary } from "../texts/glossary.ts";
import { texts } from "./texts.ts";

type Value = FameKind | "superstar";
/** As typed, and only those that were touched. The others follow the map. */
export type Typed = Partial<Record<Value, string>>;

const VALUES: Value[] = ["superstar", ...FAME_KINDS];

const valueIn = ({ superstar, fame }: Numbers, value: Value): number =>
  value === "superstar" ? superstar : fame[value];

const rangeOf = (value: Value): { min: number; max: number } =>
  value === "superstar" ? SUPERSTAR : { min: 0, max: MAX_FAME_VALUE };

/** Null for anything but a whole number in range. */
function numberOf(typed: Typed, suggested: Numbers, value: Value): number | null {
  const text = typed[value]?.trim() ?? String(valueIn(suggested, value));
  const { min, max } = rangeOf(value);
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : null;
}

/** The options that the fields stand for, or null while one of them is wrong. */
export function fameOptions(typed: Typed, suggested: Numbers): object | null {
  if (VALUES.some((value) => numberOf(typed, suggested, value) === null)) return null;
  const fame = Object.fromEntries(FAME_KINDS.map((kind) => [kind, numberOf(typed, suggested, kind)]));
  return { superstar: numberOf(typed, suggested, "superstar"), fame };
}

/** Those of a match's numbers that its map did not suggest, which someone must have typed. */
export function typedFrom(numbers: Numbers, suggested: Numbers): Typed {
  const own = VALUES.filter((value) => valueIn(numbers, value) !== valueIn(suggested, value));
  return Object.fromEntries(own.map((value) => [value, String(valueIn(numbers, value))]));
}

interface Props {
  typed: Typed;
  suggested: Numbers;
  onChange(typed: Typed): void;
}

export function FameFields({ typed, suggested, onChange }: Props): JSX.Element {
  const t = texts();
  const changed = VALUES.some((value) => numberOf(typed, suggested, value) !== valueIn(suggested, value));
  return (
    <details class="rl-new-fame" onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}>
      <summary>
        {t.fame} {changed && <mark>{t.changed}</mark>}
      </summary>
      <div class="stack">
        <p class="muted">{t.fameAbout}</p>
        {VALUES.map((value) => {
          const wrong = numberOf(typed, suggested, value) === null;
          const { min, max } = rangeOf(value);
          return (
            <label key={value}>
              <Art of={value === "superstar" ? "star" : `fame-${value}`} />
              {value === "superstar" ? t.superstar : glossary().fame[value].name}
              <input
                inputMode="numeric"
                value={typed[value] ?? valueIn(suggested, value)}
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
