import { useSignal } from "@preact/signals";
import { CloudOff, Hourglass, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import { type Item, LATE, type Outbox } from "./outbox.ts";
import { texts } from "./texts.ts";

/** With a good connection a request is answered at once, and listing it would only make the screen jump. */
const PATIENCE_MS = 1500;

function Row({ outbox, item }: { outbox: Outbox; item: Item }): JSX.Element {
  const t = texts().outbox;
  const { id, seat, words = t.unnamed, lapsed, held, tried } = item;
  const late = lapsed?.code === LATE;
  const code = (lapsed ?? held)?.code;
  const why = late ? t.lateWhy : (lapsed?.why ?? (code && outbox.to.sentence(code)));
  // Later moves were made on top of an earlier one.
  const isLast = outbox.waiting.value.findLast((other) => other.seat === seat)?.id === id;
  return (
    <div class={lapsed ? "outbox-row lapsed" : "outbox-row"}>
      <Icon of={lapsed ? TriangleAlert : held ? Hourglass : CloudOff} />
      <p>
        {late ? t.late : lapsed ? t.lapsed : t.waiting}: <strong>{words}</strong> {why && <small>{why}</small>}
      </p>
      {late && (
        <button type="button" class="button" onClick={() => outbox.sendAnyway(id)}>
          {t.sendAnyway}
        </button>
      )}
      {(lapsed || (isLast && !tried)) && (
        <button type="button" class="button" onClick={() => outbox.discard(id)}>
          {lapsed && !late ? t.dismiss : t.discard}
        </button>
      )}
    </div>
  );
}

/** What is waiting to be sent, and what did not count. */
export function OutboxList({ outbox, floats = false }: { outbox: Outbox; floats?: boolean }): JSX.Element {
  const oldest = outbox.waiting.value[0];
  const slow = useSignal<string | undefined>(undefined);
  useEffect(() => {
    const patience = setTimeout(() => {
      slow.value = oldest?.id;
    }, PATIENCE_MS);
    return () => clearTimeout(patience);
  }, [oldest?.id, slow]);
  const stuck = oldest && (slow.value === oldest.id || oldest.held || outbox.trouble.value || !outbox.to.ready(oldest));
  return (
    <section class={floats ? "outbox floats" : "outbox"} aria-label={texts().outbox.label} aria-live="polite">
      {outbox.items.value.map((item) => (item.lapsed || stuck) && <Row key={item.id} outbox={outbox} item={item} />)}
    </section>
  );
}
