import type { InputHTMLAttributes, JSX } from "preact";

/** The browser's `maxLength` would count an emoji as two, so the name is checked as it is sent instead. */
export function NameField({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>): JSX.Element {
  return (
    <label class="field">
      {label}
      <input name="name" required autocomplete="nickname" enterkeyhint="go" {...input} />
    </label>
  );
}
