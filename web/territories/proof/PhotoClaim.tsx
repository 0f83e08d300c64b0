import { Camera } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import { toast } from "../../shell/Toasts.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { draftOf, keepDraft, sendDraft, startDraft } from "./draft.ts";
import { shrink } from "./shrink.ts";

const RETRY_MS = 5000;

function Shutter({ table, class: look, label }: { table: Table; class: string; label: string }): JSX.Element {
  async function onPicked(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      await startDraft(table, await shrink(file));
    } catch {
      toast(texts().photo.unreadable, "problem");
    }
    input.value = "";
  }
  return (
    <label class={`tr-shutter ${look}`}>
      <Icon of={Camera} /> {label}
      <input type="file" accept="image/*" capture="environment" onChange={(event) => onPicked(event.currentTarget)} />
    </label>
  );
}

/** Claiming a success in a match that asks for photos. */
export function PhotoClaim({ table }: { table: Table }): JSX.Element {
  const { photo: t, step } = texts();
  const draft = draftOf(table);
  const link = table.match.link.value;
  useEffect(() => {
    if (!draft?.claimed) return;
    sendDraft(table);
    const retry = setInterval(() => sendDraft(table), RETRY_MS);
    return () => clearInterval(retry);
  }, [draft, link]);

  if (!draft) return <Shutter table={table} class="tr-go" label={t.take} />;
  return (
    <>
      <div class="tr-aside">
        <img class="tr-preview" src={draft.dataUrl} alt={t.yours} />
        {!draft.claimed && <Shutter table={table} class="button" label={t.retake} />}
        {draft.claimed && link !== "online" && <p role="status">{t.waiting}</p>}
      </div>
      <button
        type="button"
        class="tr-go"
        disabled={draft.claimed}
        onClick={() => keepDraft({ ...draft, claimed: true })}
      >
        {draft.claimed ? step[link === "online" ? "sending" : "queued"] : step.success}
      </button>
    </>
  );
}
