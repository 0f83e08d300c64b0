import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import { openDialogs } from "./OnTop.tsx";
import { texts } from "./texts.ts";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  class?: string;
}

function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** A modal that is open for as long as it is drawn: a sheet on a phone, a box on a desktop. */
export function Dialog({ title, onClose, children, class: extra = "" }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    openDialogs.value = [...openDialogs.peek(), element];
    return () => {
      openDialogs.value = openDialogs.peek().filter((other) => other !== element);
      queueMicrotask(() => opener?.focus({ preventScroll: true }));
    };
  }, []);
  // Safari has no `closedby`. A drag that only ends outside, as when selecting text, must not close the sheet.
  const pressedOutside = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal by itself
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-labelledby={heading}
      onClose={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => pressedOutside.current && isOnBackdrop(event) && onClose()}
    >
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
