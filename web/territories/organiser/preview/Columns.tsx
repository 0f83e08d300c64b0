import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROLES } from "../import/headings.ts";
import type { Choices, Reading, Source } from "../import/index.ts";
import { excerpt, isAboutColumns } from "../import/problems.ts";
import { columnLetter } from "../import/table.ts";
import { texts } from "./texts.ts";

interface Props {
  source: Source;
  reading: Reading;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

const ROWS_OFFERED = 30;

/** Lets the organiser say which sheet, which row of headings and which column is which. */
export function Columns({ source: { tables }, reading, choices, onChoose }: Props): JSX.Element {
  const t = texts();
  const { columns, headings, sheet, problems } = reading;
  const isUnsure = problems.some(isAboutColumns);
  const [startsOpen] = useState(
    isUnsure || problems.some(({ code }) => /guessed-columns|other-sheets|swapped/.test(code)),
  );
  const rows = tables.find((table) => table.sheet === sheet)?.rows.slice(0, ROWS_OFFERED) ?? [];

  function assign(index: number, value: string): void {
    const role = ROLES.find((known) => known === value) ?? null;
    onChoose({
      ...choices,
      headings: headings ?? undefined,
      columns: [...(choices.columns ?? []), [String(index + 1), role]],
    });
  }
  const confirm = (): void =>
    onChoose({
      ...choices,
      sheet,
      headings: headings ?? undefined,
      columns: columns.map(({ index, role }) => [String(index + 1), role]),
    });

  return (
    <details class="or-details" open={startsOpen}>
      <summary>{t.columns}</summary>
      <div class="or-columns">
        {tables.length > 1 && (
          <label class="field">
            {t.sheet}
            <select value={sheet} onChange={({ currentTarget }) => onChoose({ sheet: currentTarget.value })}>
              {tables.map((table) => (
                <option key={table.sheet} value={table.sheet}>
                  {table.sheet}
                </option>
              ))}
            </select>
          </label>
        )}
        {headings !== null && (
          <label class="field">
            {t.headings}
            <select
              value={headings}
              onChange={({ currentTarget }) =>
                onChoose({ sheet: choices.sheet, headings: Number(currentTarget.value) })
              }
            >
              <option value={0}>{t.noHeadings}</option>
              {rows.map(({ number }) => (
                <option key={number} value={number}>
                  {t.row(number)}
                </option>
              ))}
            </select>
          </label>
        )}
        {columns
          .filter(({ values }) => values.length > 0)
          .map(({ index, heading, values, role }) => (
            <label key={index} class="field">
              <span>{heading ? `“${excerpt(heading, 30)}”` : t.column(columnLetter(index))}</span>
              <select value={role ?? ""} onChange={({ currentTarget }) => assign(index, currentTarget.value)}>
                <option value="">{t.unused}</option>
                {ROLES.map((known) => (
                  <option key={known} value={known}>
                    {t.roles[known]}
                  </option>
                ))}
              </select>
              <small class="muted">{excerpt(values.slice(0, 2).join(" · "))}</small>
            </label>
          ))}
      </div>
      {isUnsure && (
        <button type="button" class="button" onClick={confirm}>
          {t.confirm}
        </button>
      )}
    </details>
  );
}
