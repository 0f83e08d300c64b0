import { Camera } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { toast } from "../../shell/Toasts.tsx";
import { challengeDraft, type Draft } from "../drafts.ts";
import { offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { dataUrlOf, photoOf, shrink } from "./shrink.ts";

interface ShutterProps {
  class: string;
  label: string;
  onPhoto: (dataUrl: string) => void;
}

export function Shutter({ class: look, label, onPhoto }: ShutterProps): JSX.Element {
  async function onPicked(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    await shrink(file)
      .then(dataUrlOf)
      .then(onPhoto, () => toast(texts().photo.unreadable, "problem"));
    input.value = "";
  }
  return (
    <label class={`tr-shutter ${look}`}>
      <Icon of={Camera} /> {label}
      <input type="file" accept="image/*" capture="environment" onChange={(event) => onPicked(event.currentTarget)} />
    </label>
  );
}

export function Taken({ draft: { text, set } }: { draft: Draft }): JSX.Element {
  const t = texts().photo;
  return (
    <div class="tr-aside">
      <img class="tr-preview" src={text} alt={t.yours} />
      <Shutter class="button" label={t.retake} onPhoto={set} />
      <button type="button" class="button" onClick={() => set("")}>
        {t.discard}
      </button>
    </div>
  );
}

/** Claiming a success where a photo is asked for. A camera that fails must not stop the team. */
export function PhotoClaim({ race }: { race: Race }): JSX.Element {
  const { photo: t, step } = texts();
  const draft = challengeDraft(race);
  const { text: taken, set: keep } = draft;
  const stopped = !offered(race, "report");
  const claim = (photo?: Blob): Promise<boolean> => race.act({ type: "report", success: true }, photo);
  return taken ? (
    <>
      <Taken draft={draft} />
      <button type="button" class="tr-go" disabled={stopped} onClick={() => claim(photoOf(taken))}>
        {step.success}
      </button>
    </>
  ) : (
    <>
      <button type="button" class="button" disabled={stopped} onClick={() => claim()}>
        {t.without}
      </button>
      <Shutter class="tr-go" label={t.take} onPhoto={keep} />
    </>
  );
}
