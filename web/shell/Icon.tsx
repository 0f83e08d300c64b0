import type { IconNode } from "lucide";
import { h, type JSX } from "preact";

/** Draws an icon of the `lucide` package at the size of the text around it: `<Icon of={Menu} />`. */
export function Icon({ of }: { of: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
