import { CloudOff, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ErrorCode } from "../../../wire/errors.ts";
import { Icon } from "../../shell/Icon.tsx";
import { texts as shellTexts } from "../../shell/texts/index.ts";
import { refusal } from "../refusal.ts";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { describe, explain } from "./requests.ts";

const PATIENCE_MS = 1500;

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
            {t.waiting}: <strong>{describe(action, table.match)}</strong>
          </span>
        </p>
      ))}
      {bounced.value.map(({ id, action, code, ...made }) => (
        <p key={id} class="bounced">
          <Icon of={TriangleAlert} />
          <span>
            {t.bounced}: <strong>{describe(action, table.match)}</strong>
            <br />
            {explain(action, code, table.match, made) ?? refusal(code) ?? shellTexts().errors[code as ErrorCode]}
          </span>
          <button type="button" class="button" onClick={() => table.match.dismissBounced()}>
            {alert.dismiss}
          </button>
        </p>
      ))}
    </section>
  );
}
