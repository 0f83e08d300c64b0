import { useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { refuse } from "../../../wire/errors.ts";
import { Dialog } from "../Dialog.tsx";
import { explain } from "../problems.ts";
import { recall, remember } from "../storage.ts";
import { texts } from "./texts.ts";

interface Props {
  /** The browser knew a passphrase, and the site no longer takes it. */
  changed: boolean;
  onTry: (passphrase: string) => Promise<void>;
  onClose: () => void;
}

/** There is no `form`, because a sandboxed frame may not submit one. */
function PassphraseDialog({ changed, onTry, onClose }: Props): JSX.Element {
  const t = texts();
  const field = useRef<HTMLInputElement>(null);
  const busy = useSignal(false);
  const problem = useSignal("");
  const problemId = useId();
  useLayoutEffect(() => field.current?.focus(), []);
  async function submit(): Promise<void> {
    if (busy.value) return;
    const typed = field.current?.value.trim();
    problem.value = typed ? "" : t.empty;
    busy.value = true;
    try {
      if (typed) await onTry(typed);
    } catch (thrown) {
      problem.value = explain(thrown);
    }
    busy.value = false;
    field.current?.focus();
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="stack">
        <p>{changed ? t.changed : t.why}</p>
        <label class="field">
          <span class="visually-hidden">{t.title}</span>
          <input
            ref={field}
            type="text"
            autocomplete="off"
            autocapitalize="none"
            // In lower case, Preact would set the DOM's boolean property, to which "off" is true.
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={problem.value !== ""}
            aria-describedby={problemId}
            onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && submit()}
          />
        </label>
        {problem.value && (
          <p id={problemId} class="fault" role="alert">
            {problem.value}
          </p>
        )}
        <button type="button" class="button primary big" disabled={busy.value} onClick={submit}>
          {t.go}
        </button>
        <p class="muted">{t.joining}</p>
      </div>
    </Dialog>
  );
}

/** Asks until `attempt` works, and remembers the passphrase that did. Rejects if the visitor gives up. */
export function askPassphrase<Answer>(attempt: (passphrase: string) => Promise<Answer>): Promise<Answer> {
  const changed = recall("passphrase") !== undefined;
  // Sent again, the old one would count as a guess.
  remember("passphrase", undefined);
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise<Answer>((resolve, reject) => {
    let trying: Promise<unknown> = Promise.resolve();
    const onTry = (passphrase: string): Promise<void> => {
      const made = attempt(passphrase).then((answer) => {
        remember("passphrase", passphrase);
        resolve(answer);
      });
      trying = made.catch(() => {});
      return made;
    };
    // A try that is on its way may yet make a match, whose keys must not be lost.
    const onClose = (): unknown => trying.then(() => reject(refuse("passphrase-needed")));
    render(<PassphraseDialog changed={changed} onTry={onTry} onClose={onClose} />, holder);
  }).finally(() => {
    render(null, holder);
    holder.remove();
  });
}
