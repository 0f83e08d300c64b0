import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Tiles } from "../board/Board.tsx";
import { offered, type Table } from "../table.ts";
import { texts } from "../texts/index.ts";

/** The button that answers a Shuffle. */
export function Keep({ table, label, class: look }: { table: Table; label: string; class: string }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const keep = ({ id }: TerritoryView): void => {
    table.act({ type: "keep", territory: id });
    setChoosing(false);
  };
  const candidates = table.territories.filter(({ id }) => offered(table, "keep", id));
  return (
    <>
      <button type="button" class={look} onClick={() => setChoosing(true)}>
        {label}
      </button>
      {choosing && (
        <Dialog title={texts().alert.keepTitle} onClose={() => setChoosing(false)}>
          <Tiles table={table} territories={candidates} onPick={keep} />
        </Dialog>
      )}
    </>
  );
}
