import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";

/** The one in front is last. */
export const openDialogs = signal<Element[]>([]);

/** For what must be seen, heard and pressed whatever is open. A modal covers all outside itself, and makes it inert. */
export function OnTop({ children }: { children: ComponentChildren }): ComponentChildren {
  const front = openDialogs.value.at(-1);
  return front ? createPortal(children, front) : children;
}
