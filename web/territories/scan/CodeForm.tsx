import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE, readCode } from "../../../rules/territories/codes.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";

/** Where a poster's code begins the challenge. The phone's own camera scans it, so this is only for when that fails. */
export function CodeForm({ race }: { race: Race }): JSX.Element {
  const t = texts().challenge;
  const [typed, setTyped] = useState("");
  const [malformed, setMalformed] = useState(false);
  return (
    <>
      <p class="tr-waiting">{t.scan}</p>
      <form
        class="tr-answer"
        onSubmit={(event) => {
          event.preventDefault();
          const code = readCode(typed);
          setMalformed(!CODE.test(code));
          if (CODE.test(code)) race.act({ type: "scan", code });
        }}
      >
        {malformed && (
          <p class="tr-doubt" role="alert">
            {t.malformed}
          </p>
        )}
        <input
          type="text"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          aria-label={t.typeCode}
          placeholder={t.typeCode}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="tr-go" disabled={!typed.trim()}>
          {t.start}
        </button>
      </form>
    </>
  );
}
