import { ClipboardPaste, FileUp } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { toast } from "../../shell/Toasts.tsx";
import { texts } from "./texts.ts";

const Preview = lazy(async () => (await import("./preview/Preview.tsx")).Preview);

function PasteDialog({ onRead, onClose }: { onRead: (text: string) => void; onClose: () => void }): JSX.Element {
  const t = texts().intake;
  const [text, setText] = useState("");
  return (
    <Dialog title={t.pasteTitle} onClose={onClose}>
      <div class="stack">
        <label class="field">
          {t.pasteLabel}
          <textarea rows={8} wrap="off" value={text} onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <button type="button" class="button primary" disabled={!text.trim()} onClick={() => onRead(text)}>
          {t.read}
        </button>
      </div>
    </Dialog>
  );
}

/** Takes a file dropped, or a table pasted, anywhere on the page. Says whether one is being dragged over it. */
function useWholePage(take: (content: File | string) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      listener: (event: DocumentEventMap[Type]) => void,
    ): void => document.addEventListener(type, listener, { signal: listening.signal });
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", (event) => event.relatedTarget || setOver(false));
    on("drop", (event) => {
      setOver(false);
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) toast(texts().intake.oneFile);
      take(file);
    });
    on("paste", ({ target, clipboardData }) => {
      if (
        target instanceof Element &&
        target.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])")
      )
        return;
      // Excel puts a picture of the cells beside their text.
      const content = clipboardData?.getData("text/plain") || clipboardData?.files[0];
      if (content) take(content);
    });
    return () => listening.abort();
  }, [take]);
  return isOver;
}

/** The ways to bring in a list, and the preview that each leads to. */
export function Intake({ children }: { children?: ComponentChildren }): JSX.Element {
  const t = texts().intake;
  const [content, setContent] = useState<File | string | null>(null);
  const [isPasting, setPasting] = useState(false);
  const isOver = useWholePage(setContent);

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    setContent(input.files?.[0] ?? null);
    // Choosing the same file again, once it has been put right, must count as a change.
    input.value = "";
  }
  function readPasted(text: string): void {
    setPasting(false);
    setContent(text);
  }
  return (
    <section class="or-intake stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <p class="muted">{t.formats}</p>
      <div class="row">
        <label class="button or-file">
          <Icon of={FileUp} />
          {t.choose}
          <input type="file" onChange={pick} />
        </label>
        <button type="button" class="button" onClick={() => setPasting(true)}>
          <Icon of={ClipboardPaste} />
          {t.paste}
        </button>
        {children}
        <a class="or-link" href={t.templateFile} download>
          {t.template}
        </a>
      </div>
      {isOver && <p class="or-drop">{t.drop}</p>}
      {isPasting && <PasteDialog onRead={readPasted} onClose={() => setPasting(false)} />}
      {content !== null && <Preview content={content} onClose={() => setContent(null)} />}
    </section>
  );
}
