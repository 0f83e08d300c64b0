import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { showProblem } from "./problems.ts";

export type Choice = [label: string, act: () => unknown];

interface Props {
  question: string;
  choices: Choice[];
  /** A way out beside the dialog's own. */
  cancel?: Choice;
}

/** The inside of a dialog before something that cannot be taken back. A slow answer cannot be asked for twice. */
export function Confirm({ question, choices, cancel }: Props): JSX.Element {
  const busy = useSignal(false);
  async function choose(act: Choice[1]): Promise<void> {
    busy.value = true;
    await Promise.resolve(act()).catch(showProblem);
    busy.value = false;
  }
  return (
    <div class="stack">
      <p>{question}</p>
      {choices.map(([label, act]) => (
        <button key={label} type="button" class="button danger" disabled={busy.value} onClick={() => choose(act)}>
          {label}
        </button>
      ))}
      {cancel && (
        <button type="button" class="button" onClick={cancel[1]}>
          {cancel[0]}
        </button>
      )}
    </div>
  );
}
