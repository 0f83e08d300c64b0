import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Choices } from "../board/TerritoryList.tsx";
import { offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";

/** The button that answers a Shuffle. */
export function Keep({ race, label, class: look }: { race: Race; label: string; class: string }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const keep = ({ id }: TerritoryView): void => {
    race.act({ type: "keep", territory: id });
    setChoosing(false);
  };
  const candidates = race.territories.filter(({ id }) => offered(race, "keep", id));
  return (
    <>
      <button type="button" class={look} onClick={() => setChoosing(true)}>
        {label}
      </button>
      {choosing && (
        <Dialog title={texts().alert.keepTitle} onClose={() => setChoosing(false)}>
          <Choices race={race} territories={candidates} onPick={keep} />
        </Dialog>
      )}
    </>
  );
}
