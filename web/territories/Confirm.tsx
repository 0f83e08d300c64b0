import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm as Question } from "../shell/Confirm.tsx";
import { Dialog } from "../shell/Dialog.tsx";
import { texts } from "./texts.ts";

interface Props {
  label: string;
  /** On the button that asks, if that is to say less than the question. */
  brief?: string;
  /** What it costs. */
  warning: string;
  onConfirm: () => void;
}

/** A button for something that cannot be taken back, so a stray thumb must not be enough. */
export function Confirm({ label, brief, warning, onConfirm }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  return (
    <>
      <button type="button" class="button" aria-label={brief && label} onClick={() => setAsking(true)}>
        {brief ?? label}
      </button>
      {asking && (
        <Dialog title={`${label}?`} onClose={close}>
          <Question question={warning} choices={[[label, confirm]]} cancel={[texts().step.goBack, close]} />
        </Dialog>
      )}
    </>
  );
}
