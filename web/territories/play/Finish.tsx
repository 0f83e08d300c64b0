import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_ANSWER } from "../../../rules/territories/types.ts";
import { PhotoClaim } from "../proof/PhotoClaim.tsx";
import { offered, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";

function AnswerForm({ table }: { table: Table }): JSX.Element {
  const t = texts().step;
  const [text, setText] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone the keyboard would rise over the challenge before it has been read.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);
  return (
    <form
      class="tr-answer"
      onSubmit={(event) => {
        event.preventDefault();
        table.act({ type: "answer", text });
      }}
    >
      <input
        type="text"
        ref={input}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        aria-label={t.answerLabel}
        placeholder={t.oneTry}
        maxLength={MAX_ANSWER}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="tr-go" disabled={!text.trim()}>
        {t.answer}
      </button>
    </form>
  );
}

/** How the team finishes the challenge it is doing. */
export function Finish({ table }: { table: Table }): JSX.Element | null {
  if (offered(table, "answer")) return <AnswerForm table={table} />;
  if (!offered(table, "report")) return null;
  if (table.view.options.photos) return <PhotoClaim table={table} />;
  return (
    <button type="button" class="tr-go" onClick={() => table.act({ type: "report", success: true })}>
      {texts().step.success}
    </button>
  );
}
