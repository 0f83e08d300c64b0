import { CalendarClock, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { listingOf } from "../../games.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import type { Connection } from "../connection/connection.ts";
import { hostPage } from "../hostPage.ts";
import { PlansIfAny } from "../plans/lazy.tsx";
import { texts } from "../texts.ts";
import { Terms } from "./Terms.tsx";

/** What the page adds under the title of the Worker's lobby, since it takes the game's listing or the reader's clock. */
export function Heading({ match }: { match: Connection }): JSX.Element {
  const t = texts();
  const snapshot = match.snapshot.value;
  const listing = listingOf(snapshot.game);
  return (
    <>
      <Terms snapshot={snapshot} />
      {match.hosting && listing && (
        <div class="row lobby-tools">
          <a class="button" href={hostPage(match, listing.form, "edit")} target={window.top === window ? "" : "_blank"}>
            <Icon of={SlidersHorizontal} /> {t.edit}
          </a>
          <button type="button" class="button" data-sheet="plan">
            <Icon of={CalendarClock} /> {t.plan}
          </button>
          {listing.hostLinks
            .filter(({ foremost }) => foremost)
            .map(({ path, label }) => (
              <a key={path} class="button" href={hostPage(match, path)} target="_blank" rel="noopener">
                {localised(label)}
              </a>
            ))}
        </div>
      )}
      <PlansIfAny match={match} />
    </>
  );
}
