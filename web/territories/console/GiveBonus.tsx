import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cutTo } from "../../../rules/length.ts";
import { BOARD_LIMITS } from "../../../rules/territories/boards/limits.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { type Command, MAX_REASON } from "../../../rules/territories/types.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { figure } from "../format.ts";
import type { Race } from "../race.ts";
import { texts } from "./texts.ts";

/** Giving and taking are a choice, since a phone's number pad has no minus sign. */
export function GiveBonus({ race, onClose }: { race: Race; onClose: () => void }): JSX.Element {
  const t = texts().bonus;
  const [team, setTeam] = useState("");
  const [way, setWay] = useState<"give" | "take">("give");
  const [amount, setAmount] = useState("");
  const [reason, setReason] = useState("");
  const [fault, setFault] = useState("");

  function send(event: Event): void {
    event.preventDefault();
    const points = /^\d+$/.test(amount.trim()) ? Number(amount) : 0;
    if (!team) setFault(t.noTeam);
    else if (points < 1 || points > BOARD_LIMITS.points) setFault(t.badPoints(figure(BOARD_LIMITS.points)));
    else if (!reason.trim()) setFault(t.noReason);
    else {
      race.match.command<Command>({
        type: "bonus",
        team: team as Team,
        points: way === "give" ? points : -points,
        reason,
      });
      onClose();
    }
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <form class="stack tr-form" onSubmit={send}>
        <label class="field">
          {t.team}
          <select value={team} onChange={(event) => setTeam(event.currentTarget.value)}>
            <option value="">{t.choose}</option>
            {race.teams.map((each) => (
              <option key={each} value={each}>
                {race.teamName(each)}
              </option>
            ))}
          </select>
        </label>
        <Segments legend={t.title} bare labels={t.ways} chosen={way} onPick={setWay} />
        <label class="field">
          {t.points}
          <input
            type="text"
            inputMode="numeric"
            value={amount}
            onInput={(event) => setAmount(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {t.reason}
          <input
            type="text"
            value={reason}
            onInput={(event) => setReason(cutTo(event.currentTarget.value, MAX_REASON))}
          />
        </label>
        {fault && (
          <p class="tr-doubt" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" class="button primary big">
          {t.send[way]}
        </button>
      </form>
    </Dialog>
  );
}
