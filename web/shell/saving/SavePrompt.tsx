import "./prompt.css";
import { Save } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../Icon.tsx";
import type { Place } from "../keyring.ts";
import { thisTab } from "../storage.ts";
import { texts as shellTexts } from "../texts.ts";
import { isSaved, SAVE_NOW } from "./saved.ts";
import { texts } from "./texts.ts";

/** Asks whoever runs something for a later day to save its keys. "Not now" holds until their next visit. */
export function SavePrompt({ place }: { place: Place }): JSX.Element | null {
  const t = texts();
  const [isPutOff, putOff] = useState(thisTab.recall(`not-saving:${place}`) === true);
  if (isPutOff || isSaved(place)) return null;
  function later(): void {
    thisTab.remember(`not-saving:${place}`, true);
    putOff(true);
  }
  return (
    <aside class="panel row save-prompt" aria-label={shellTexts().saveSeats}>
      <p>{t.why}</p>
      <a class="button" href={SAVE_NOW} target="_blank" rel="noopener">
        <Icon of={Save} /> {shellTexts().saveSeats}
      </a>
      <button type="button" class="button quiet" onClick={later}>
        {t.later}
      </button>
    </aside>
  );
}
