import type { JSX } from "preact";

interface Props {
  label: string;
  value: number;
  range: readonly [least: number, most: number, step?: "any"];
  onChange: (value: number) => void;
}

/** The form's own validation stops a value out of range, so only good ones are passed on. */
export function NumberField({ label, value, range: [least, most, step], onChange }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={least}
        max={most}
        step={step}
        value={value}
        onInput={({ currentTarget: input }) => input.validity.valid && onChange(input.valueAsNumber)}
      />
    </label>
  );
}
