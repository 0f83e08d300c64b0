import type { JSX } from "preact";
import type { Seat } from "../../../../wire/snapshot.ts";
import { Confirm } from "../../../shell/Confirm.tsx";
import { Dialog } from "../../../shell/Dialog.tsx";
import { locale } from "../../../shell/language.ts";
import { texts } from "../texts.ts";

/** Asked before a change to a lobby takes anyone's seat away. */
export function Unseating(props: { seats: Seat[]; onAgree(): void; onClose(): void }): JSX.Element {
  const t = texts().lobby;
  const names = new Intl.ListFormat(locale()).format(props.seats.map(({ name }) => name as string));
  return (
    <Dialog title={t.remove(names)} onClose={props.onClose}>
      <Confirm question={t.removeWhy} choices={[[t.removeAndSave, props.onAgree]]} cancel={[t.keep, props.onClose]} />
    </Dialog>
  );
}
