import type { JSX } from "preact";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { hasArrived, locate, position } from "../position.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { NoPosition } from "./Locator.tsx";

/** The button that starts a challenge. Where arrival must be proved, a wrong fix still never stops the player. */
export function Begin({ race, territory }: { race: Race; territory: TerritoryView }): JSX.Element {
  const t = texts().step;
  const radius = race.view.options.arrivalMetres;
  const placed = territory.lat !== undefined;
  const arrived = hasArrived(territory, radius);
  if (radius === 0 || !placed || arrived) {
    return (
      <button type="button" class="tr-go" onClick={() => race.act({ type: "begin", arrived })}>
        {placed ? t.arrived : t.begin}
      </button>
    );
  }
  return (
    <>
      {!position.value && (
        <button type="button" class="tr-go" onClick={locate}>
          {t.checkPosition}
        </button>
      )}
      <NoPosition />
      <div class="tr-aside">
        <p class="tr-hint">{t.getCloser(radius)}</p>
        <button type="button" class="button" onClick={() => race.act({ type: "begin" })}>
          {t.anyway}
        </button>
      </div>
    </>
  );
}
