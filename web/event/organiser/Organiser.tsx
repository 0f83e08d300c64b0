import { SavePrompt } from "../../shell/saving/SavePrompt.tsx";
import "./organiser.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { peopleAt } from "../../../rules/event/fixture.ts";
import type { EventSnapshot } from "../../../wire/event.ts";
import { Segments } from "../../shell/Segments.tsx";
import { Admitted } from "../Admitted.tsx";
import { Overview } from "../board/Overview.tsx";
import { Links } from "./Links.tsx";
import type { OrganiserProps } from "./props.ts";
import { TableDialog } from "./TableDialog.tsx";
import { texts } from "./texts.ts";

/** Until a person has turned up, the organiser's job is handing out links. */
const awaitsLinks = ({ teams, tables }: EventSnapshot): boolean =>
  teams.some(({ bot }) => !bot) &&
  tables.every((table) => !(table.match || table.result) || peopleAt(table, teams).length === 0);

function Tabs(organising: OrganiserProps): JSX.Element {
  const t = texts();
  const { event } = organising;
  const [tab, setTab] = useState<keyof typeof t.tabs>(awaitsLinks(event) ? "links" : "tables");
  const [picked, setPicked] = useState<number | null>(null);
  const table = event.tables[picked ?? -1];
  return (
    <>
      <SavePrompt place={`organiser:${event.id}`} />
      <div class="ev-tabs">
        <Segments legend={t.show} bare labels={t.tabs} chosen={tab} onPick={setTab} />
        <p class="muted">{t.hints[tab]}</p>
      </div>
      {tab === "links" ? (
        <Links {...organising} />
      ) : (
        <Overview view={{ event, onPick: ({ table }) => setPicked(table) }} />
      )}
      {table && <TableDialog {...organising} table={table} onClose={() => setPicked(null)} />}
    </>
  );
}

export function Organiser({ feed, event }: Pick<OrganiserProps, "feed" | "event">): JSX.Element {
  return (
    <Admitted event={event} as="organiser" otherwise={<Overview view={{ event }} />}>
      {(token, keys) => <Tabs feed={feed} event={event} token={token} keys={keys} />}
    </Admitted>
  );
}
