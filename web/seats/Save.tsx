import { useSignal } from "@preact/signals";
import { Download } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { download } from "../shell/download.ts";
import { Icon } from "../shell/Icon.tsx";
import { patiently, showProblem } from "../shell/problems.ts";
import { ShareLink } from "../shell/ShareLink.tsx";
import { SEATS_PAGE, saved } from "../shell/saving/saved.ts";
import { toast } from "../shell/Toasts.tsx";
import { texts as shellTexts } from "../shell/texts.ts";
import { dayAndHour } from "../shell/time.ts";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { packBundle } from "./bundle.ts";
import { Contents, isEmpty } from "./Contents.tsx";
import { deleteLink, pathOf, saveToLink } from "./link.ts";
import { texts } from "./texts.ts";

async function saveFile(): Promise<void> {
  download(texts().fileName, new Blob([JSON.stringify(await packBundle())], { type: "application/json" }));
}

export function Save(): JSX.Element {
  const t = texts();
  const last = saved.value;
  const load = useLoad(packBundle, [last?.at]);
  const [busy, leftOut] = [useSignal(false), useSignal(0)];
  async function change(work: () => Promise<unknown>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    await patiently(work).catch(showProblem);
    busy.value = false;
  }
  const save = (): Promise<void> =>
    change(async () => {
      const bundle = await packBundle();
      if (!isEmpty(bundle)) leftOut.value = await saveToLink(bundle);
    });
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, for the press that led here.
  useEffect(() => {
    if (!new URLSearchParams(location.search).has("now")) return;
    history.replaceState(null, "", SEATS_PAGE);
    save();
  }, []);
  if (!load.value) return <Loading {...load} />;
  if (isEmpty(load.value) && !last) return <p class="muted">{t.noneHere}</p>;
  return (
    <section class="panel stack" aria-busy={busy.value}>
      <h2>{t.here}</h2>
      <Contents bundle={load.value} />
      <p>{last ? t.keep : t.why}</p>
      {last && !busy.value && <ShareLink path={pathOf(last.key)} label={t.link} />}
      {leftOut.value > 0 && <p class="fault">{t.leftOut(leftOut.value)}</p>}
      {last && (
        <p class="muted" role="status">
          {busy.value ? t.saving : t.savedAt(dayAndHour(last.at))}
        </p>
      )}
      <div class="row">
        <button type="button" class={last ? "button" : "button primary"} aria-disabled={busy.value} onClick={save}>
          {last ? t.again : shellTexts().saveSeats}
        </button>
        <button type="button" class="button" onClick={saveFile}>
          <Icon of={Download} /> {t.file}
        </button>
      </div>
      {last && (
        <details>
          <summary>{t.leaked}</summary>
          <p>{t.leakedHow}</p>
          <button
            type="button"
            class="button danger"
            onClick={() => change(() => deleteLink(last.key).then(() => toast(t.deleted)))}
          >
            {t.delete}
          </button>
        </details>
      )}
    </section>
  );
}
