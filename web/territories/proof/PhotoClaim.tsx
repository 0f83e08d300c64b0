import { Camera } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../shell/Icon.tsx";
import { toast } from "../../shell/Toasts.tsx";
import type { Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { shrink } from "./shrink.ts";

interface ShutterProps {
  class: string;
  label: string;
  onPhoto: (photo: Blob) => void;
}

function Shutter({ class: look, label, onPhoto }: ShutterProps): JSX.Element {
  async function onPicked(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    await shrink(file).then(onPhoto, () => toast(texts().photo.unreadable, "problem"));
    input.value = "";
  }
  return (
    <label class={`tr-shutter ${look}`}>
      <Icon of={Camera} /> {label}
      <input type="file" accept="image/*" capture="environment" onChange={(event) => onPicked(event.currentTarget)} />
    </label>
  );
}

/** Claiming a success in a match that asks for photos. A camera that fails must not stop the team. */
export function PhotoClaim({ table }: { table: Table }): JSX.Element {
  const { photo: t, step } = texts();
  const [taken, setTaken] = useState<{ photo: Blob; preview: string }>();
  useEffect(() => () => URL.revokeObjectURL(taken?.preview ?? ""), [taken]);
  const keep = (photo: Blob): void => setTaken({ photo, preview: URL.createObjectURL(photo) });
  const claim = (photo?: Blob): Promise<boolean> => table.act({ type: "report", success: true }, photo);
  return (
    <>
      <div class="tr-aside">
        {taken && <img class="tr-preview" src={taken.preview} alt={t.yours} />}
        {taken && <Shutter class="button" label={t.retake} onPhoto={keep} />}
        <button type="button" class="button quiet" onClick={() => claim()}>
          {t.without}
        </button>
      </div>
      {taken ? (
        <button type="button" class="tr-go" onClick={() => claim(taken.photo)}>
          {step.success}
        </button>
      ) : (
        <Shutter class="tr-go" label={t.take} onPhoto={keep} />
      )}
    </>
  );
}
