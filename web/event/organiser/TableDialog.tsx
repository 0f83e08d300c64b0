import { Eye, Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { matchPath } from "../../../common/links.ts";
import { CORNERS, type Corner } from "../../../rules/event/corners.ts";
import { builtOn, isPlayedAt, sendsOneOn, teamsAt } from "../../../rules/event/fixture.ts";
import type { EventTable } from "../../../wire/event.ts";
import type { EventCommand } from "../../../wire/event-requests.ts";
import { offersCardboard } from "../../games.ts";
import { Dialog } from "../../shell/Dialog.tsx";
import { Icon } from "../../shell/Icon.tsx";
import { OutboxList } from "../../shell/OutboxList.tsx";
import { ShareLink } from "../../shell/ShareLink.tsx";
import { TableCard } from "../board/TableCard.tsx";
import { placeOf, roundName, teamName } from "../names.ts";
import { ScoreForm, scoreText } from "../ScoreForm.tsx";
import type { OrganiserProps } from "./props.ts";
import { texts } from "./texts.ts";

interface Props extends OrganiserProps {
  table: EventTable;
  onClose: () => void;
}

type Ruling = Extract<EventCommand, { type: "settle" | "replay" }>;

function rulingsFor({ event, table }: Props): [label: string, ruling: Ruling][] {
  const t = texts();
  const settle = (...winners: Corner[]): Ruling => ({ type: "settle", table: table.table, winners });
  const rulings: [string, Ruling | false][] = [
    ...CORNERS.map((corner): [string, Ruling] => [t.wins(teamName(event, table[corner])), settle(corner)]),
    [t.shared, !sendsOneOn(event.format, table) && settle(...CORNERS)],
    [t.neither, settle()],
    [
      t.replay,
      Boolean(table.match ?? table.result ?? table.cardboard) && {
        type: "replay",
        table: table.table,
        match: table.match,
      },
    ],
  ];
  return rulings.filter((ruling): ruling is [string, Ruling] => ruling[1] !== false);
}

/** The later rounds that this ruling would have played again, since another team would go on to them. */
function roundsCleared({ event, table }: Props, ruling: Ruling): string[] {
  const sameWinner = ruling.type === "settle" && `${ruling.winners}` === `${table.result?.winners}`;
  return sameWinner ? [] : builtOn(event.tables, table).map(({ round }) => roundName(event, round));
}

function Settle(props: Props): JSX.Element {
  const t = texts();
  const { feed, token, table, onClose } = props;
  const [chosen, setChosen] = useState<[label: string, ruling: Ruling] | null>(null);
  const [sending, setSending] = useState(false);
  const cleared = chosen ? roundsCleared(props, chosen[1]) : [];
  async function submit(submitted: Event): Promise<void> {
    submitted.preventDefault();
    if (!chosen || sending) return;
    const [label, ruling] = chosen;
    setSending(true);
    if (await feed.command(token, { ...ruling, clearLater: cleared.length > 0 }, label)) onClose();
    else setSending(false);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <fieldset class="ev-rulings" disabled={sending}>
        <legend>{t.settle}</legend>
        <p class="ev-small muted">{table.status === "playing" ? t.settleLive : t.settleHow}</p>
        {rulingsFor(props).map((choice) => (
          <label key={choice[0]}>
            <input type="radio" name="ruling" onChange={() => setChosen(choice)} /> {choice[0]}
          </label>
        ))}
      </fieldset>
      {sending && <OutboxList outbox={feed.outbox} />}
      {cleared.length > 0 && <p role="alert">{t.clearsLater(cleared.join(", "))}</p>}
      <button type="submit" class={chosen ? "button primary" : "button"} disabled={!chosen || sending}>
        {cleared.length > 0 ? t.confirmAndClear : t.confirm}
      </button>
    </form>
  );
}

function correctionOf({ event, table }: Props): string | undefined {
  const names = table.correction?.winners.map((side) => teamName(event, table[side]));
  return names && texts().corrected(names.length === 1 ? names[0] : undefined);
}

function Cardboard({ feed, event, token, table, onClose }: Props): JSX.Element {
  const t = texts();
  const aimed = { table: table.table };
  return (
    <details class="ev-fold" open={Boolean(table.cardboard || table.claimed)}>
      <summary>{t.cardboard}</summary>
      <div class="stack">
        {table.status === "open" && (
          <button
            type="button"
            class="button"
            onClick={() => feed.command(token, { type: "start", ...aimed, cardboard: true }, t.startCardboard)}
          >
            {t.startCardboard}
          </button>
        )}
        {CORNERS.map((side) => {
          const score = table.claimed?.[side];
          return score && <p key={side}>{t.says(teamName(event, table[side]), scoreText(score))}</p>;
        })}
        <ScoreForm
          event={event}
          table={table}
          onSend={async (score) =>
            (await feed.command(token, { type: "score", ...aimed, score }, t.cardboard)) && onClose()
          }
        />
      </div>
    </details>
  );
}

export function TableDialog(props: Props): JSX.Element {
  const t = texts();
  const { feed, event, token, keys, table, onClose } = props;
  const cut = table.cut ? [] : event.tables.filter((later) => later.cut);
  return (
    <Dialog title={placeOf(event, table)} onClose={onClose}>
      <div class="stack">
        <TableCard view={{ event, still: true }} table={table} />
        {table.status === "open" && (
          <button
            type="button"
            class="button"
            onClick={() => feed.command(token, { type: "start", table: table.table }, t.start)}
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
        {cut.length > 0 && <p role="note">{cut.some(isPlayedAt) ? t.cutStays : t.cutFollows}</p>}
        {table.correction && <p role="alert">{correctionOf(props)}</p>}
        {teamsAt(table).length === 2 && !table.match && offersCardboard(event, table) && <Cardboard {...props} />}
        {teamsAt(table).length === 2 && <Settle {...props} />}
      </div>
    </Dialog>
  );
}
