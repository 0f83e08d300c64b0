import { CloudOff, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Action } from "../../../rules/territories/types.ts";
import type { ErrorCode } from "../../../wire/errors.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { texts as shellTexts } from "../../shell/texts/index.ts";
import { refusal } from "../refusal.ts";
import { aimOf, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { TRUMPS } from "../trumps.ts";

const PATIENCE_MS = 1500;

function describe(table: Table, action: Action): string {
  const { outbox: t, step, claim, hand } = texts();
  switch (action.type) {
    case "travel":
    case "keep":
      return t[action.type](table.territory(aimOf(action))?.name ?? t.gone);
    case "cancel":
    case "begin":
      return t[action.type];
    case "report":
      return action.success ? step.success : step.failure;
    case "answer":
      return t.answer(action.text);
    case "verdict":
      return action.success ? claim.accept : claim.reject;
    case "play":
      return hand.play(localised(TRUMPS[action.card].name));
  }
}

/** Moves that are waiting for signal, and those that the match had moved on from when it came. */
export function Outbox({ table }: { table: Table }): JSX.Element {
  const { outbox: t, alert } = texts();
  const { outbox, bounced, link } = table.match;
  // With a good connection a move is answered at once, and listing it would only make the screen jump.
  const oldest = outbox.value[0]?.id;
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    const patience = setTimeout(() => setSlow(oldest), PATIENCE_MS);
    return () => clearTimeout(patience);
  }, [oldest]);
  const waiting = link.value === "online" && slow !== oldest ? [] : outbox.value;
  return (
    <section class="tr-outbox" aria-label={t.label} aria-live="polite">
      {waiting.map(({ id, action }) => (
        <p key={id}>
          <Icon of={CloudOff} />
          <span>
            {t.waiting}: <strong>{describe(table, action)}</strong>
          </span>
        </p>
      ))}
      {bounced.value.map(({ id, action, code }) => (
        <p key={id} class="bounced">
          <Icon of={TriangleAlert} />
          <span>
            {t.bounced}: <strong>{describe(table, action)}</strong>
            <br />
            {refusal(code) ?? shellTexts().errors[code as ErrorCode]}
          </span>
          <button type="button" class="button" onClick={() => table.match.dismissBounced()}>
            {alert.dismiss}
          </button>
        </p>
      ))}
    </section>
  );
}
