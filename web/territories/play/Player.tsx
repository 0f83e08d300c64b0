import { type IconNode, LayoutGrid, Map as MapIcon, ScrollText, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Team } from "../../../rules/territories/teams.ts";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Outbox } from "../../match/Outbox.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { localised } from "../../shell/language.ts";
import { Board } from "../board/Board.tsx";
import { Feed } from "../board/Feed.tsx";
import { Scoreboard } from "../board/Scoreboard.tsx";
import { TerritorySheet } from "../board/TerritorySheet.tsx";
import { HostPane } from "../console/Console.tsx";
import { LazyMap } from "../map/LazyMap.ts";
import { locateIfAllowed, stopLocating } from "../position.ts";
import { Locator } from "../proof/Locator.tsx";
import { hasPlaces, offered, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";
import { Alerts } from "./Alerts.tsx";
import { Flash } from "./Flash.tsx";
import { Hand } from "./Hand.tsx";
import { Step } from "./Step.tsx";

type Pane = "board" | "map" | "feed" | "host";
const ICONS: Record<Pane, IconNode> = { board: LayoutGrid, map: MapIcon, feed: ScrollText, host: SlidersHorizontal };

export function Player({ table, team }: { table: Table; team: Team }): JSX.Element {
  const t = texts();
  const [pane, setPane] = useState<Pane>("board");
  const [reading, setReading] = useState<string>();
  const mapped = hasPlaces(table);
  const panes = (["board", "map", "feed", "host"] as const).filter(
    (name) => (name !== "map" || mapped) && (name !== "host" || table.commanding),
  );
  const { note } = table.view.board;
  const { doing, chance, hand } = table.view.teams[team];
  const sheet = table.territory(reading);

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
    const travel = offered(table, "travel", id);
    const delicate = offered(table, "keep") || (chance && hand?.includes("second-chance")) || doing?.territory === id;
    if (travel && !delicate && !table.moving) table.act(travel);
    else setReading(id);
  }

  return (
    <div class={`tr-player showing-${pane}`}>
      <Scoreboard table={table} />
      <Alerts table={table} team={team} />
      <div class="tr-pane">
        {(pane === "board" || pane === "feed") && (
          <Board table={table} onPick={pick}>
            {mapped && <Locator />}
            {note && <p class="tr-hint">{localised(note)}</p>}
          </Board>
        )}
        {pane === "map" && mapped && <LazyMap table={table} onPick={({ id }) => setReading(id)} />}
        {pane === "host" && <HostPane table={table} />}
        <Flash table={table} team={team} />
      </div>
      <div class="tr-chronicle">
        <Feed table={table} />
      </div>
      <div class="tr-dock">
        <Outbox match={table.match} />
        <Step table={table} team={team} />
        <Hand table={table} team={team} />
      </div>
      <nav class="tr-tabs" aria-label={t.panes.label}>
        {panes.map((name) => (
          <button key={name} type="button" class={name} aria-pressed={pane === name} onClick={() => setPane(name)}>
            <Icon of={ICONS[name]} /> {t.panes[name]}
          </button>
        ))}
      </nav>
      {sheet && <TerritorySheet table={table} territory={sheet} onClose={() => setReading(undefined)} />}
    </div>
  );
}
