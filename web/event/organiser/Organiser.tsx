import "./organiser.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isPlayedAt, peopleAt } from "../../../rules/event/fixture.ts";
import type { EventKeys, EventSnapshot } from "../../../wire/event.ts";
import { listingOf } from "../../games.ts";
import { call } from "../../shell/api.ts";
import { lazy } from "../../shell/lazy.tsx";
import { Segments } from "../../shell/Segments.tsx";
import { SavePrompt } from "../../shell/saving/SavePrompt.tsx";
import { useLoad } from "../../shell/useLoad.tsx";
import { Admitted } from "../Admitted.tsx";
import { Overview } from "../board/Overview.tsx";
import { Links } from "./Links.tsx";
import { Needs } from "./Needs.tsx";
import type { OrganiserProps } from "./props.ts";
import { TableDialog } from "./TableDialog.tsx";
import { Teams } from "./Teams.tsx";
import { texts } from "./texts.ts";

const TableCalls = lazy(async () => (await import("./TableCalls.tsx")).TableCalls);
const Settings = lazy(async () => (await import("./Settings.tsx")).Settings);

/** Until a person has turned up, the organiser's job is handing out links. */
const awaitsLinks = ({ teams, tables }: EventSnapshot): boolean =>
  teams.some(({ bot }) => !bot) && tables.every((table) => !isPlayedAt(table) || peopleAt(table, teams).length === 0);

function Tabs({ keys: first, ...rest }: Omit<OrganiserProps, "refreshKeys">): JSX.Element {
  const t = texts();
  const { event, feed, token } = rest;
  const [keys, setKeys] = useState(first);
  const refreshKeys = async (): Promise<void> => setKeys(await call<EventKeys>(`${feed.path}/keys`, { token }));
  const isBehind = keys.teams.length < event.teams.length;
  useLoad(async () => isBehind && refreshKeys(), [isBehind, event.teams.length]);
  const organising = { ...rest, keys, refreshKeys };
  const [tab, setTab] = useState<keyof typeof t.tabs>(
    event.status === "gathering" ? "teams" : awaitsLinks(event) ? "links" : "tables",
  );
  const wasGathering = useRef(false);
  useEffect(() => {
    if (wasGathering.current && event.status !== "gathering") setTab((shown) => (shown === "teams" ? "tables" : shown));
    wasGathering.current = event.status === "gathering";
  }, [event.status]);
  // Settings stay drawn behind the other tabs, so that a look elsewhere loses nothing that was typed.
  const hasSettings = useRef(false);
  hasSettings.current ||= tab === "settings";
  const [picked, setPicked] = useState<number | null>(null);
  const table = event.tables[picked ?? -1];
  return (
    <>
      <Needs {...organising} onPick={setPicked} />
      {event.started && listingOf(event.game)?.officials && <TableCalls {...organising} />}
      {!event.started && <SavePrompt place={`organiser:${event.id}`} />}
      <div class="ev-tabs">
        <Segments legend={t.show} bare labels={t.tabs} chosen={tab} onPick={setTab} />
        <p class="muted">{t.hints[tab]}</p>
      </div>
      {tab === "teams" && <Teams {...organising} />}
      {tab === "links" && <Links {...organising} />}
      {tab === "tables" && <Overview view={{ event, onPick: ({ table }) => setPicked(table) }} />}
      {hasSettings.current && (
        <div hidden={tab !== "settings"}>
          <Settings {...organising} />
        </div>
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
