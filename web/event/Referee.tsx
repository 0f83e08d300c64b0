import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import { listingOf } from "../games.ts";
import { Connection } from "../match/connection/connection.ts";
import type { Game } from "../match/connection/requests.ts";
import { useAwake } from "../shell/awake.ts";
import { withTexts } from "../shell/lazy.tsx";
import { OutboxList } from "../shell/OutboxList.tsx";
import { Loading, useLoad } from "../shell/useLoad.tsx";
import { Admitted } from "./Admitted.tsx";
import { Overview } from "./board/Overview.tsx";
import { roundName } from "./names.ts";
import { TableChats } from "./TableChats.tsx";
import { texts } from "./texts.ts";

/** A connection to each of these matches, for as long as it is among them. */
function useConnections(ids: string[], token: string, game: Game | undefined): Map<string, Connection> {
  const open = useMemo(() => new Map<string, Connection>(), [token]);
  for (const [id, connection] of open) {
    if (ids.includes(id) || connection.requests.waiting.peek().length > 0) continue;
    connection.close();
    open.delete(id);
  }
  for (const id of game ? ids.filter((id) => !open.has(id)) : []) {
    const connection = new Connection(id, { token }, true);
    connection.game.value = game ?? null;
    connection.open();
    open.set(id, connection);
  }
  useEffect(
    () => () => {
      for (const connection of open.values()) connection.close();
    },
    [open],
  );
  return open;
}

function Tables({ event, token }: { event: EventSnapshot; token: string }): JSX.Element {
  const t = texts();
  const listing = listingOf(event.game);
  const load = useLoad(async () => listing?.eventQueue && withTexts(listing.eventQueue()), [listing]);
  const playing = event.tables.filter(({ status, match }) => status === "playing" && match);
  const open = useConnections(
    playing.map(({ match }) => match as string),
    token,
    load.value?.screen as Game | undefined,
  );
  useAwake();
  if (!load.value) return <Loading {...load} />;
  const tables = playing.flatMap(({ match: id, round, number = 0 }) => {
    const match = open.get(id as string);
    return match?.feed.mirror.snapshot.value ? { match, name: `${roundName(event, round)} · ${t.table(number)}` } : [];
  });
  return (
    <>
      <load.value.Queue tables={tables} />
      {tables.length > 0 && <TableChats tables={tables} />}
      {[...open.values()].map(({ id, requests }) => (
        <OutboxList key={id} outbox={requests} />
      ))}
      <Overview view={{ event, onPick: ({ match }) => match && window.open(matchPath(match, { token }), "_blank") }} />
    </>
  );
}

/** The referee's one page for the whole event. */
export function Referee({ event }: { event: EventSnapshot }): JSX.Element {
  return (
    <Admitted event={event} as="referee" otherwise={<Overview view={{ event }} />}>
      {(token) => <Tables event={event} token={token} />}
    </Admitted>
  );
}
