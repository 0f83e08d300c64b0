import { Download } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../../shell/download.ts";
import { Icon } from "../../../shell/Icon.tsx";
import { loadCode, sayMissingOnce } from "../../../shell/lazy.tsx";
import { showProblem } from "../../../shell/problems.ts";
import { longDate } from "../../../shell/time.ts";
import type { Race } from "../../race.ts";
import type { Packed } from "./pack.ts";
import { texts } from "./texts.ts";

type Stage =
  { is: "idle" } | { is: "packing"; done?: number; total?: number } | { is: "short" | "saved"; packed: Packed };

/** The host's ZIP. If a photo did not come, nothing is saved until the host has said what to do about it. */
export function Keepsake({ race }: { race: Race }): JSX.Element {
  const t = texts();
  const [stage, setStage] = useState<Stage>({ is: "idle" });
  const packing = useRef<AbortController>(null);
  useEffect(() => () => packing.current?.abort(), []);

  function save(packed: Packed): void {
    download(packed.name, packed.zip);
    setStage({ is: "saved", packed });
  }
  function cancel(): void {
    packing.current?.abort();
    setStage({ is: "idle" });
  }
  async function start(): Promise<void> {
    packing.current?.abort();
    packing.current = new AbortController();
    const { signal } = packing.current;
    setStage({ is: "packing" });
    try {
      const { pack } = await loadCode(() => import("./pack.ts"), { signal, onTrouble: sayMissingOnce() });
      const packed = await pack(race, signal, (done, total) => setStage({ is: "packing", done, total }));
      if (packed.missing.length > 0) setStage({ is: "short", packed });
      else save(packed);
    } catch (problem) {
      if (signal.aborted) return;
      showProblem(problem);
      cancel();
    }
  }

  return (
    <section class="panel stack tr-keepsake" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p>
        {t.about} <strong>{t.expires(longDate(race.match.snapshot.value.expiresAt))}</strong>
      </p>
      {stage.is === "short" && (
        <div class="tr-doubt" role="alert">
          <p>{t.short(stage.packed.missing.length)}</p>
          <p>{stage.packed.missing.join("; ")}</p>
        </div>
      )}
      {stage.is === "packing" && <progress aria-label={t.packing} value={stage.done} max={stage.total} />}
      <p class="muted" role="status" hidden={stage.is === "idle" || stage.is === "short"}>
        {stage.is === "packing" && (stage.total ? t.progress(stage.done ?? 0, stage.total) : t.packing)}
        {stage.is === "saved" && t.saved(stage.packed.name, stage.packed.photos, stage.packed.missing.length)}
      </p>
      {stage.is === "packing" ? (
        <button type="button" class="button" onClick={cancel}>
          {t.cancel}
        </button>
      ) : (
        <button type="button" class="button primary" onClick={start}>
          <Icon of={Download} /> {stage.is === "short" ? t.retry : t.download}
        </button>
      )}
      {stage.is === "short" && (
        <button type="button" class="button" onClick={() => save(stage.packed)}>
          {t.without(stage.packed.missing.length)}
        </button>
      )}
    </section>
  );
}
