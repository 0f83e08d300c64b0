import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { cutTo } from "../../../rules/length.ts";
import { MAX_ANSWER } from "../../../rules/territories/types.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { challengeDraft } from "../drafts.ts";
import { PhotoClaim, Shutter, Taken } from "../proof/PhotoClaim.tsx";
import { photoOf } from "../proof/shrink.ts";
import { asksForPhoto, offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";

interface Props {
  race: Race;
  territory: TerritoryView;
}

/** A choice is picked and then sent, since a stray thumb must not spend a try. */
function AnswerForm({ race, territory: { choices, tries = 1 }, photo }: Props & { photo?: string }): JSX.Element {
  const { step: t, challenge, claim } = texts();
  const { text, set } = challengeDraft(race);
  const wrong = (race.team && race.view.teams[race.team].doing?.wrong) || [];
  const left = tries === 1 ? t.oneTry : challenge.triesLeft(tries - wrong.length);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone the keyboard would rise over the challenge before it has been read.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, [wrong.length]);
  const ready = choices ? choices.includes(text) : text.trim();
  return (
    <form
      class={choices ? "tr-choosing" : "tr-answer"}
      onSubmit={async (event) => {
        event.preventDefault();
        if (await race.act({ type: "answer", text }, photo ? photoOf(photo) : undefined)) set("");
      }}
    >
      {choices ? (
        <fieldset class="tr-choices">
          <legend class="tr-hint">{left}</legend>
          {choices.map((choice) => (
            <label key={choice} class={wrong.includes(choice) ? "wrong" : ""}>
              <input type="radio" name="choice" checked={text === choice} onChange={() => set(choice)} /> {choice}
              {wrong.includes(choice) && <span class="visually-hidden"> ({challenge.wrong})</span>}
            </label>
          ))}
        </fieldset>
      ) : (
        <>
          {wrong.length > 0 && (
            <p class="tr-doubt">
              {claim.typed(wrong.at(-1) ?? "")}: {challenge.wrong}. {left}.
            </p>
          )}
          <input
            type="text"
            ref={input}
            value={text}
            onInput={(event) => set(cutTo(event.currentTarget.value, MAX_ANSWER))}
            aria-label={tries === 1 ? t.answerLabel : challenge.answerLabel(left)}
            placeholder={left}
            autocomplete="off"
            enterkeyhint="send"
          />
        </>
      )}
      <button type="submit" class="tr-go" disabled={!ready || !offered(race, "answer")}>
        {t.answer}
      </button>
    </form>
  );
}

/** The photo comes first, since a right answer ends the challenge. A camera that fails must not stop the team. */
function AnswerWithPhoto(props: Props): JSX.Element {
  const t = texts().photo;
  const draft = challengeDraft(props.race, "/photo");
  const [skipped, setSkipped] = useState(false);
  return (
    <>
      {draft.text ? (
        <Taken draft={draft} />
      ) : (
        <>
          {!skipped && (
            <button type="button" class="button" onClick={() => setSkipped(true)}>
              {t.answerWithout}
            </button>
          )}
          <Shutter class={skipped ? "button" : "tr-go"} label={t.take} onPhoto={draft.set} />
        </>
      )}
      {(draft.text || skipped) && <AnswerForm {...props} photo={draft.text} />}
    </>
  );
}

/** How the team finishes its challenge. It stays through a pause, which may begin while the camera is open. */
export function Finish({ race, territory }: Props): JSX.Element {
  const Form = asksForPhoto(race, territory) ? AnswerWithPhoto : AnswerForm;
  if (territory.typed) return <Form race={race} territory={territory} />;
  if (asksForPhoto(race, territory)) return <PhotoClaim race={race} />;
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
