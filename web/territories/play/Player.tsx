import { type IconNode, LayoutGrid, Map as MapIcon, ScrollText, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Team } from "../../../rules/territories/teams.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Outbox } from "../../match/Outbox.tsx";
import { useAwake } from "../../shell/awake.ts";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Feed } from "../board/Feed.tsx";
import { Scoreboard } from "../board/Scoreboard.tsx";
import { TerritoryList } from "../board/TerritoryList.tsx";
import { TerritorySheet } from "../board/TerritorySheet.tsx";
import { HostPane } from "../console/Console.tsx";
import { LazyMap } from "../map/LazyMap.ts";
import { locateIfAllowed, stopLocating } from "../position.ts";
import { Locator } from "../proof/Locator.tsx";
import { hasPlaces, offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";
import { Alerts } from "./Alerts.tsx";
import { Flash } from "./Flash.tsx";
import { Hand } from "./Hand.tsx";
import { NextMove } from "./NextMove.tsx";

type Pane = "board" | "map" | "feed" | "host";
const ICONS: Record<Pane, IconNode> = { board: LayoutGrid, map: MapIcon, feed: ScrollText, host: SlidersHorizontal };

export function Player({ race, team }: { race: Race; team: Team }): JSX.Element {
  const t = texts();
  const [pane, setPane] = useState<Pane>("board");
  const [reading, setReading] = useState<string>();
  const mapped = hasPlaces(race);
  const panes = (["board", "map", "feed", "host"] as const).filter(
    (name) => (name !== "map" || mapped) && (name !== "host" || race.commanding),
  );
  const { note } = race.view.board;
  const { doing, chance, hand, heading, out } = race.view.teams[team];
  const sheet = race.territory(reading);

  useAwake(doing?.stage === "challenge");
  useEffect(() => {
    if (mapped) locateIfAllowed();
    return stopLocating;
  }, [mapped]);
  // The map has done its job, and the challenge needs the room.
  useEffect(() => {
    if (doing?.stage === "challenge") setPane((shown) => (shown === "map" ? "board" : shown));
  }, [doing?.stage]);

  /** Setting off is free, so one touch does it, unless the touch could mean something else or cost a Second Chance. */
  function pick({ id }: TerritoryView): void {
    const travel = offered(race, "travel", id);
    const delicate =
      offered(race, "keep") || (chance && hand?.includes("second-chance")) || [doing?.territory, heading].includes(id);
    if (travel && !delicate && !race.moving) race.act(travel);
    else setReading(id);
  }

  return (
    <div class={`tr-player showing-${pane}`}>
      <Scoreboard race={race} />
      <Alerts race={race} team={team} />
      <div class="tr-pane">
        {(pane === "board" || pane === "feed") && (
          <TerritoryList race={race} onPick={pick}>
            {mapped && <Locator />}
            {note && <p class="tr-hint">{localised(note)}</p>}
          </TerritoryList>
        )}
        {pane === "map" && mapped && <LazyMap race={race} onPick={({ id }) => setReading(id)} />}
        {pane === "host" && <HostPane race={race} />}
      </div>
      <Flash race={race} team={team} />
      <div class="tr-chronicle">
        <Feed race={race} />
      </div>
      <div class="tr-dock">
        <Outbox match={race.match} />
        <NextMove race={race} team={team} />
        {!out && <Hand race={race} team={team} />}
      </div>
      <nav class="tr-tabs" aria-label={t.panes.label}>
        {panes.map((name) => (
          <button key={name} type="button" class={name} aria-pressed={pane === name} onClick={() => setPane(name)}>
            <Icon of={ICONS[name]} /> {t.panes[name]}
          </button>
        ))}
      </nav>
      {sheet && <TerritorySheet race={race} territory={sheet} onClose={() => setReading(undefined)} />}
    </div>
  );
}
