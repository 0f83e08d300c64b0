import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Feed } from "../board/Feed.tsx";
import { Scoreboard } from "../board/Scoreboard.tsx";
import { TerritoryList, Tiles } from "../board/TerritoryList.tsx";
import { LazyMap } from "../map/LazyMap.ts";
import { cue } from "../notices/cues.ts";
import { Notices } from "../notices/Notices.tsx";
import { happenings, hasPlaces, inReadersLanguage, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Bonuses } from "./Bonuses.tsx";
import { Controls, MessageForm } from "./Controls.tsx";
import { History, ManageSheet } from "./Corrections.tsx";
import { Queue } from "./Queue.tsx";

function Estate({ race, withMap }: { race: Race; withMap: boolean }): JSX.Element {
  const t = texts().console;
  const [managing, setManaging] = useState<string>();
  const reserve = (race.view.reserve ?? []).map(inReadersLanguage);
  const territory = [...race.territories, ...reserve].find(({ id }) => id === managing);
  const manage = ({ id }: TerritoryView): void => setManaging(id);
  return (
    <div class="stack">
      <TerritoryList race={race} onPick={manage}>
        <p class="tr-hint">{t.manage}</p>
        {reserve.length > 0 && (
          <details>
            <summary>{t.reserve(reserve.length)}</summary>
            <Tiles race={race} territories={reserve} onPick={manage} />
          </details>
        )}
      </TerritoryList>
      {withMap && <LazyMap race={race} onPick={manage} />}
      {territory && (
        <ManageSheet key={managing} race={race} territory={territory} onClose={() => setManaging(undefined)} />
      )}
    </div>
  );
}

/** For a host who also plays: the same powers, over a view that holds none of the host's secrets. */
export function HostPane({ race }: { race: Race }): JSX.Element {
  return (
    <div class="tr-host-pane stack">
      <Controls race={race} />
      <Queue race={race} />
      <Bonuses race={race} />
      <History race={race} />
      <Estate race={race} withMap={false} />
    </div>
  );
}

/** What the organiser can still do once the match is over. Territories are corrected on the result's own board. */
export function AfterTheEnd({ race, final }: { race: Race; final: boolean }): JSX.Element {
  const t = texts().console;
  return (
    <div class="tr-columns">
      <div class="stack">
        {race.view.claims.length > 0 && <Queue race={race} />}
        <section class="panel stack" aria-label={t.afterwards}>
          <h2>{t.afterwards}</h2>
          <p>{final ? t.resultStands : t.resultFollows}</p>
          <MessageForm race={race} />
        </section>
      </div>
      <History race={race} />
    </div>
  );
}

/** The screen of the host and the referee. */
export function Console({ race }: { race: Race }): JSX.Element {
  // Not the last in the queue, which also changes when a later claim is judged.
  const newest = race.view.options.judge === "referee" && happenings(race).findLast(({ type }) => type === "claimed");
  const waiting = newest && race.view.claims.length > 0 && newest.version;
  useEffect(() => {
    if (waiting) cue("question");
  }, [waiting]);
  return (
    <div class="tr-console">
      <Scoreboard race={race} />
      <Notices race={race} />
      <div class="tr-columns">
        <div class="stack">
          <Queue race={race} />
          <Controls race={race} />
          <Bonuses race={race} />
        </div>
        <Estate race={race} withMap={hasPlaces(race)} />
        <div class="stack">
          <History race={race} />
          <Feed race={race} />
        </div>
      </div>
    </div>
  );
}
