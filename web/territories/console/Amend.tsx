import { LocateFixed } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BOARD_LIMITS } from "../../../rules/territories/boards/limits.ts";
import type { Command } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import type { Race } from "../race.ts";
import { amendmentOf, type Fault, type Field, type Form, formOf } from "./amendment.ts";
import { texts } from "./texts.ts";

interface Props {
  race: Race;
  /** In both its languages. */
  territory: TerritoryView;
  onClose: () => void;
}

const ROWS: Partial<Record<Field, number>> = { challenge: 3, answers: 2, newAnswers: 2, choices: 2, hint: 2 };
const LONGEST: Partial<Record<Field, number>> = { ...BOARD_LIMITS, answers: undefined };

/** Corrects a territory in play. The form stays until the server has taken it, so a refusal loses no typing. */
export function Amend({ race, territory, onClose }: Props): JSX.Element {
  const t = texts().amend;
  const [[written, before]] = useState(
    () => [language.value, formOf(territory, language.value, race.view.reserve !== null)] as const,
  );
  const [form, setForm] = useState(before);
  const [qr, setQr] = useState(Boolean(territory.qr));
  const [fault, setFault] = useState<Fault | "noPosition" | "refused">();
  const [sending, setSending] = useState(false);
  const change = (fields: Form): void => setForm((now) => ({ ...now, ...fields }));

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const amendment = amendmentOf(territory, written, before, form);
    if (typeof amendment === "string") return setFault(amendment);
    if (qr !== Boolean(territory.qr)) amendment.qr = qr;
    if (Object.keys(amendment).length === 0) return onClose();
    setSending(true);
    if (await race.match.command<Command>({ type: "amend", territory: territory.id, ...amendment })) return onClose();
    setSending(false);
    setFault("refused");
  }
  const takePosition = (): void =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => change({ pin: `${coords.latitude.toFixed(6)}, ${coords.longitude.toFixed(6)}` }),
      () => setFault("noPosition"),
      { enableHighAccuracy: true },
    );

  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack tr-form" onSubmit={save}>
        {(Object.keys(before) as Field[]).map((field) => {
          const onInput = (event: Event): void => change({ [field]: (event.target as HTMLInputElement).value });
          const control = { value: form[field], maxLength: LONGEST[field], onInput };
          return (
            // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one.
            <label key={field} class="field">
              {t.fields[field]}
              {ROWS[field] ? <textarea rows={ROWS[field]} {...control} /> : <input type="text" {...control} />}
            </label>
          );
        })}
        <button type="button" class="button" onClick={takePosition}>
          <Icon of={LocateFixed} /> {t.here}
        </button>
        {(territory.qr || territory.code) && (
          <label class="tr-check">
            <input type="checkbox" checked={qr} onChange={() => setQr(!qr)} /> {t.qr}
          </label>
        )}
        <p class="tr-hint">{t.effect}</p>
        {fault && (
          <p class="tr-doubt" role="alert">
            {t.faults[fault]}
          </p>
        )}
        <button type="submit" class="button primary big" disabled={sending}>
          {sending ? t.sending : t.save}
        </button>
      </form>
    </Dialog>
  );
}
