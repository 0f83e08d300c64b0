import { Eye, Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import type { Team } from "../../../rules/game.ts";
import type { EventTable } from "../../../wire/event.ts";
import type { EventCommand } from "../../../wire/event-requests.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { texts as shellTexts } from "../../shell/texts/index.ts";
import { TableCard } from "../board/TableCard.tsx";
import { roundName, teamName } from "../names.ts";
import type { Office } from "./Organiser.tsx";
import { texts } from "./texts/index.ts";

interface Props extends Office {
  table: EventTable;
  onClose: () => void;
}

function rulingsFor({ event, table }: Props): [label: string, command: EventCommand][] {
  const t = texts();
  const settle = (...winners: Team[]): EventCommand => ({ type: "settle", table: table.table, winners });
  const rulings: [string, EventCommand | false][] = [
    [t.wins(teamName(event, table.red)), settle("red")],
    [t.wins(teamName(event, table.blue)), settle("blue")],
    [t.shared, event.format === "round-robin" && settle("red", "blue")],
    [t.neither, settle()],
    [t.replay, Boolean(table.match ?? table.result) && { type: "replay", table: table.table, match: table.match }],
  ];
  return rulings.filter((ruling): ruling is [string, EventCommand] => ruling[1] !== false);
}

function Settle(props: Props): JSX.Element {
  const t = texts();
  const { feed, token, table, onClose } = props;
  const [chosen, setChosen] = useState<EventCommand | null>(null);
  async function submit(submitted: Event): Promise<void> {
    submitted.preventDefault();
    if (chosen && (await feed.command(token, chosen))) onClose();
  }
  return (
    <form class="stack" onSubmit={submit}>
      <fieldset class="ev-rulings">
        <legend>{t.settle}</legend>
        <p class="ev-small muted">{table.status === "playing" ? t.settleLive : t.settleHow}</p>
        {rulingsFor(props).map(([label, command]) => (
          <label key={label}>
            <input type="radio" name="ruling" onChange={() => setChosen(command)} /> {label}
          </label>
        ))}
      </fieldset>
      <button type="submit" class={chosen ? "button primary" : "button"} disabled={!chosen}>
        {t.confirm}
      </button>
    </form>
  );
}

export function TableDialog(props: Props): JSX.Element {
  const t = texts();
  const { feed, event, token, keys, table, onClose } = props;
  return (
    <Dialog title={roundName(event, table.round)} onClose={onClose}>
      <div class="stack">
        <TableCard scene={{ event, still: true }} table={table} />
        {table.status === "open" && (
          <button
            type="button"
            class="button"
            onClick={() => feed.command(token, { type: "start", table: table.table })}
          >
            <Icon of={Play} /> {t.start}
          </button>
        )}
        {table.match && (
          <a class="button" href={matchPath(table.match, { host: keys.host, token: keys.referee ?? undefined })}>
            <Icon of={Eye} /> {t.host}
          </a>
        )}
        {table.match && keys.referee && (
          <details class="ev-fold">
            <summary>{t.refereeLink}</summary>
            <ShareLink path={matchPath(table.match, { token: keys.referee })} label={t.refereeLink} />
          </details>
        )}
        {table.settleable ? <Settle {...props} /> : <p class="muted">{shellTexts().errors["result-stands"]}</p>}
      </div>
    </Dialog>
  );
}
