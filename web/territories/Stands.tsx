import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TerritoryView } from "../../rules/territories/view.ts";
import { Feed } from "./board/Feed.tsx";
import { Ranking } from "./board/Ranking.tsx";
import { MatchClock, Scoreboard } from "./board/Scoreboard.tsx";
import { TerritoryList } from "./board/TerritoryList.tsx";
import { TerritorySheet } from "./board/TerritorySheet.tsx";
import { ManageSheet } from "./console/Corrections.tsx";
import { LazyMap } from "./map/LazyMap.ts";
import { Notices } from "./notices/Notices.tsx";
import { hasPlaces, type Race } from "./race.ts";
import { texts } from "./texts.ts";

/** The board, its map if it has one, and the feed, side by side where there is room. */
export function Overview({ race }: { race: Race }): JSX.Element {
  const [reading, setReading] = useState<string>();
  const read = ({ id }: TerritoryView): void => setReading(id);
  const sheet = race.territory(reading);
  const Sheet = race.commanding ? ManageSheet : TerritorySheet;
  return (
    <div class="tr-overview">
      {hasPlaces(race) && <LazyMap race={race} onPick={read} />}
      <TerritoryList race={race} onPick={read} />
      <Feed race={race} />
      {sheet && <Sheet key={reading} race={race} territory={sheet} onClose={() => setReading(undefined)} />}
    </div>
  );
}

/** What spectators see, on a phone or a projector. */
export function Stands({ race }: { race: Race }): JSX.Element {
  return (
    <div class="tr-stands">
      {race.many ? (
        <section class="tr-ladder" aria-label={texts().score}>
          <MatchClock race={race} />
          <Ranking race={race} />
        </section>
      ) : (
        <Scoreboard race={race} />
      )}
      <Notices race={race} />
      <Overview race={race} />
    </div>
  );
}
