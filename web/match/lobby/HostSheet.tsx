import type { JSX } from "preact";
import { seatOf } from "../../../common/names.ts";
import { Confirm } from "../../shell/Confirm.tsx";
import { Dialog } from "../../shell/Dialog.tsx";
import { dayAndHour } from "../../shell/time.ts";
import type { Connection } from "../connection/connection.ts";
import { order } from "../plans/order.ts";
import { PlanForm } from "../plans/PlanForm.tsx";
import { texts } from "../plans/texts.ts";
import { texts as matchTexts } from "../texts.ts";
import { NameForm } from "./NameForm.tsx";

interface Props {
  match: Connection;
  /** The lobby's button that was pressed. Its `data-sheet` says which sheet. */
  button: HTMLElement;
  onStart(): Promise<void>;
  onClose(): void;
}

/** What the host's buttons in a lobby open. */
export function HostSheet({ match, button, onStart, onClose }: Props): JSX.Element {
  const { rename, early, form } = texts();
  const snapshot = match.snapshot.value;
  const { sheet, seat = "" } = button.dataset;
  if (sheet === "rename") {
    const name = seatOf(snapshot, seat).name ?? "";
    return (
      <Dialog title={rename.title(name)} onClose={onClose}>
        <NameForm
          autofocus
          label={rename.name}
          name={name}
          onSend={(fields) => order(match, { type: "rename", seat, name: fields.name }).then(onClose)}
        >
          <p class="muted">{rename.how}</p>
          <button type="submit" class="button primary">
            {form.save}
          </button>
        </NameForm>
      </Dialog>
    );
  }
  if (sheet === "start") {
    return (
      <Dialog title={early.title} onClose={onClose}>
        <Confirm
          question={early.question(dayAndHour(snapshot.startsAt ?? match.now()))}
          choices={[[early.start, onStart]]}
          cancel={[early.wait, onClose]}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={matchTexts().plan} onClose={onClose}>
      <PlanForm match={match} onDone={onClose} />
    </Dialog>
  );
}
