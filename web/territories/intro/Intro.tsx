import "./intro.css";
import type { JSX } from "preact";
import { DEFAULTS } from "../../../rules/territories/types.ts";
import type { IntroProps } from "../../listing.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Landmark } from "../art/Landmark.tsx";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { span } from "../format.ts";
import { texts } from "./texts.ts";

/** The game in three steps, for someone about to play it alone. No match exists yet, so no clock runs. */
export function Intro({ options, onStart, onClose }: IntroProps): JSX.Element {
  const t = texts();
  const { teams, minutes, challengeMinutes } = { ...DEFAULTS, ...options };
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="stack">
        <p>{t.goal(teams - 1, span(minutes))}</p>
        <ol class="tr-intro">
          <li>
            <Landmark drawing="castle" /> {t.pick(span(challengeMinutes))}
          </li>
          <li>
            <Landmark /> {t.conquer}
          </li>
          <li>
            <TrumpArt card="steal" /> {t.trumps}
          </li>
        </ol>
        <button type="button" class="button primary big" autofocus onClick={onStart}>
          {t.start}
        </button>
      </div>
    </Dialog>
  );
}
