import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cutTo } from "../../../rules/length.ts";
import { MAX_ANSWER } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { challengeDraft } from "../drafts.ts";
import { PhotoClaim } from "../proof/PhotoClaim.tsx";
import { offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";

function AnswerForm({ race }: { race: Race }): JSX.Element {
  const t = texts().step;
  const { text, set } = challengeDraft(race);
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
        race.act({ type: "answer", text });
      }}
    >
      <input
        type="text"
        ref={input}
        value={text}
        onInput={(event) => set(cutTo(event.currentTarget.value, MAX_ANSWER))}
        aria-label={t.answerLabel}
        placeholder={t.oneTry}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="tr-go" disabled={!text.trim() || !offered(race, "answer")}>
        {t.answer}
      </button>
    </form>
  );
}

/** How the team finishes its challenge. It stays through a pause, which may begin while the camera is open. */
export function Finish({ race, territory }: { race: Race; territory: TerritoryView }): JSX.Element {
  if (territory.typed) return <AnswerForm race={race} />;
  if (race.view.options.photos) return <PhotoClaim race={race} />;
  return (
    <button
      type="button"
      class="tr-go"
      disabled={!offered(race, "report")}
      onClick={() => race.act({ type: "report", success: true })}
    >
      {texts().step.success}
    </button>
  );
}
