import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { NameField } from "../../../common/NameField.tsx";
import { showProblem } from "../../shell/problems.ts";
import { recall } from "../../shell/storage.ts";
import { texts } from "../texts.ts";
import { acceptName, type Fields } from "./seating.ts";

interface Props {
  label?: string;
  /** The last name used in this browser, unless given. */
  name?: string;
  /** For a sheet that holds nothing else. */
  autofocus?: boolean;
  /** Gets the name, and the `name` and `value` of the button that was pressed. */
  onSend(fields: Fields): Promise<unknown>;
  /** The buttons. */
  children: ComponentChildren;
}

/** Asks for a name where the Worker's lobby is not drawn. It sends one thing at a time. */
export function NameForm({
  label = texts().yourName,
  name = recall<string>("name"),
  autofocus,
  onSend,
  children,
}: Props): JSX.Element {
  const sending = useSignal(false);
  async function submit(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
    if (sending.value || !acceptName(form)) return;
    sending.value = true;
    await onSend(Object.fromEntries(new FormData(form, submitter)) as Fields).catch(showProblem);
    sending.value = false;
  }
  return (
    <form
      class="stack name-form"
      noValidate
      aria-busy={sending.value}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget, event.submitter);
      }}
    >
      <NameField label={label} defaultValue={name} autofocus={autofocus} />
      {children}
    </form>
  );
}
