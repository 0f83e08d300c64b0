import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  legend: string;
  /** The legend is for screen readers only. */
  bare?: boolean;
  labels: Record<Value, string>;
  chosen: Value;
  onPick: (value: Value) => void;
}

/** One choice among a few, as a strip of radio buttons. */
export function Segments<Value extends string>({ legend, bare, labels, chosen, onPick }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class={bare ? "visually-hidden" : ""}>{legend}</legend>
      {(Object.keys(labels) as Value[]).map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onPick(value)} />
          {labels[value]}
        </label>
      ))}
    </fieldset>
  );
}
