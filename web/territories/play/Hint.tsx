import { Lightbulb } from "lucide";
import type { JSX } from "preact";
import type { TerritoryView } from "../../../rules/territories/view.ts";
import { Icon } from "../../shell/Icon.tsx";
import { Confirm } from "../Confirm.tsx";
import { span } from "../format.ts";
import { offered, type Race } from "../race.ts";
import { texts } from "../texts.ts";

/** The hint that the team has paid for, or the offer of it. */
export function Hint({ race, territory }: { race: Race; territory: TerritoryView }): JSX.Element | null {
  const t = texts().challenge;
  const { hint, hintMinutes } = territory;
  if (hint) {
    return (
      <p class="tr-clue" role="status">
        <Icon of={Lightbulb} /> <strong>{t.hint}:</strong> {hint}
      </p>
    );
  }
  if (!offered(race, "hint") || race.match.outbox.value.some(({ action }) => action.type === "hint")) return null;
  const take = (): unknown => race.act({ type: "hint" });
  return hintMinutes ? (
    <Confirm label={t.hintFor(span(hintMinutes))} warning={t.hintCosts(span(hintMinutes))} onConfirm={take} />
  ) : (
    <button type="button" class="button" onClick={take}>
      {t.freeHint}
    </button>
  );
}
