import type { JSX } from "preact";
import type { Choices } from "../import/index.ts";
import type { Entry } from "../import/territories.ts";
import { texts } from "./texts.ts";

interface Props {
  entries: Entry[];
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

export function Layers({ entries, choices, onChoose }: Props): JSX.Element | null {
  const layers = [...new Set(entries.map(({ layer }) => layer))];
  if (layers.length < 2) return null;
  const placesIn = (name: string): Entry[] => entries.filter(({ layer }) => layer === name);
  function keep(layer: string, isKept: boolean): void {
    const rows = placesIn(layer).map(({ where }) => [where.number, isKept]);
    onChoose({ ...choices, rows: { ...choices.rows, ...Object.fromEntries(rows) } });
  }
  return (
    <fieldset class="or-question">
      <legend>{texts().layers}</legend>
      {layers.map(
        (layer) =>
          layer && (
            <label key={layer}>
              <input
                type="checkbox"
                checked={placesIn(layer).some(({ leftOut }) => !leftOut)}
                onChange={({ currentTarget }) => keep(layer, currentTarget.checked)}
              />
              {layer} ({placesIn(layer).length})
            </label>
          ),
      )}
    </fieldset>
  );
}
