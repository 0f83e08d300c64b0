import { ListChecks, Plus, X } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { BOARD_LIMITS } from "../../../../rules/territories/boards/limits.ts";
import { rightChoices } from "../../../../rules/territories/choices.ts";
import { Icon } from "../../../shell/Icon.tsx";
import type { DraftTerritory } from "../draft.ts";
import { reviseEntry } from "../library/editing.ts";
import { texts } from "./texts.ts";

type Option = [text: string, isRight: boolean];

const EMPTY: Option = ["", false];

function optionsOf({ choices = [], answers = [], ticks }: DraftTerritory): Option[] {
  const right = rightChoices(choices, answers);
  return choices.map((choice, index) => [choice, ticks?.[index] ?? right.includes(choice)]);
}

/** Multiple choice. The ticked options are the territory's answers. */
export function Choices({ entry, isWrong }: { entry: DraftTerritory; isWrong: boolean }): JSX.Element {
  const t = texts();
  const box = useRef<HTMLDivElement>(null);
  const options = optionsOf(entry);
  function write(next: Option[], field?: string): void {
    const answers = next.flatMap(([text, isRight]) => (isRight ? [text] : []));
    const ticks = next.map(([, isRight]) => isRight);
    reviseEntry(entry.key, { choices: next.map(([text]) => text), ticks, answers }, field);
  }
  function extend(next: Option[]): void {
    write(next);
    const empty = next.findIndex(([text]) => !text);
    requestAnimationFrame(() => box.current?.querySelectorAll<HTMLElement>("input[type=text]")[empty]?.focus());
  }
  // Other spellings of a typed answer would make poor options, so only the first becomes one.
  const begin = (): void => extend([[entry.answers?.[0]?.trim() ?? "", true], EMPTY]);
  const end = (): void => reviseEntry(entry.key, { choices: undefined, ticks: undefined });

  return (
    <div ref={box}>
      {options.length === 0 ? (
        <button type="button" class="button" onClick={begin}>
          <Icon of={ListChecks} />
          {t.makeChoices}
        </button>
      ) : (
        <fieldset class="or-options">
          <legend>
            {t.choices} <small>{t.choicesWhy}</small>
          </legend>
          {options.map(([text, isRight], index) => (
            <div key={index}>
              <label class="or-tick">
                <input
                  type="checkbox"
                  aria-label={t.isRight(index + 1)}
                  checked={isRight}
                  onChange={() => write(options.with(index, [text, !isRight]))}
                />
              </label>
              <input
                type="text"
                aria-label={t.option(index + 1)}
                aria-invalid={isWrong && index === 0}
                value={text}
                onInput={({ currentTarget }) =>
                  write(options.with(index, [currentTarget.value, isRight]), `option${index}`)
                }
              />
              <button
                type="button"
                class="button quiet square"
                aria-label={t.removeOption(index + 1)}
                disabled={options.length <= BOARD_LIMITS.fewestChoices}
                onClick={() => write(options.toSpliced(index, 1))}
              >
                <Icon of={X} />
              </button>
            </div>
          ))}
          <p class="row">
            {options.length < BOARD_LIMITS.mostChoices && (
              <button type="button" class="button" onClick={() => extend([...options, EMPTY])}>
                <Icon of={Plus} />
                {t.addOption}
              </button>
            )}
            <button type="button" class="button quiet" onClick={end}>
              {t.endChoices}
            </button>
          </p>
        </fieldset>
      )}
    </div>
  );
}
