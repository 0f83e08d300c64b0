import type { JSX } from "preact";
import { NameForm } from "../match/lobby/NameForm.tsx";
import { Dialog } from "../shell/Dialog.tsx";
import { remember } from "../shell/storage.ts";
import { texts } from "./texts.ts";

export function Rename({ onClose }: { onClose(): void }): JSX.Element {
  const t = texts();
  async function keep({ name }: { name?: string }): Promise<void> {
    remember("name", name?.trim());
    onClose();
  }
  return (
    <Dialog title={t.nameForNext} onClose={onClose}>
      <NameForm autofocus onSend={keep}>
        <button type="submit" class="button primary">
          {t.keepName}
        </button>
      </NameForm>
    </Dialog>
  );
}
