import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { ManageSheet } from "../console/Corrections.tsx";
import { LazyMap } from "../map/LazyMap.ts";
import { Notices } from "../play/Notices.tsx";
import { hasPlaces, type Table } from "../table.ts";
import { Board } from "./Board.tsx";
import { Feed } from "./Feed.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { TerritorySheet } from "./TerritorySheet.tsx";

/** The board, its map if it has one, and the feed, side by side where there is room. */
export function Overview({ table }: { table: Table }): JSX.Element {
  const [reading, setReading] = useState<string>();
  const read = ({ id }: TerritoryView): void => setReading(id);
  const sheet = table.territory(reading);
  const Sheet = table.commanding ? ManageSheet : TerritorySheet;
  return (
    <div class="tr-overview">
      {hasPlaces(table) && <LazyMap table={table} onPick={read} />}
      <Board table={table} onPick={read} />
      <Feed table={table} />
      {sheet && <Sheet key={reading} table={table} territory={sheet} onClose={() => setReading(undefined)} />}
    </div>
  );
}

/** What spectators see, on a phone or a projector. */
export function Stands({ table }: { table: Table }): JSX.Element {
  return (
    <div class="tr-stands">
      <Scoreboard table={table} />
      <Notices table={table} />
      <Overview table={table} />
    </div>
  );
}
