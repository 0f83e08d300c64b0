import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import { texts } from "./texts/index.ts";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

/** A modal that is open for as long as it is drawn: a sheet on a phone, a box on a desktop. */
export function Dialog({ title, onClose, children, class: extra = "" }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} class={`dialog ${extra}`} aria-labelledby={heading} closedby="any" onClose={onClose}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet square" aria-label={texts().close} onClick={onClose}>
          <Icon of={X} />
        </button>
      </div>
      {children}
    </dialog>
  );
}
