import { useEffect, useMemo } from "preact/hooks";
import type { LinkKeys } from "../../common/links.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import { listingOf } from "../games.ts";
import type { Listing } from "../listing.ts";
import { Connection } from "../match/connection/connection.ts";
import type { Game } from "../match/connection/requests.ts";
import { withTexts } from "../shell/lazy.tsx";
import { type Load, useLoad } from "../shell/useLoad.tsx";
import { roundName } from "./names.ts";
import { texts } from "./texts.ts";

export interface LiveTable {
  name: string;
  match: Connection;
}

/** A connection to each of these matches, for as long as it is among them. */
function useConnections(ids: string[], keys: LinkKeys, game: Game | undefined): Map<string, Connection> {
  const open = useMemo(() => new Map<string, Connection>(), [keys.token, keys.host]);
  for (const [id, connection] of open) {
    if (ids.includes(id) || connection.requests.waiting.peek().length > 0) continue;
    connection.close();
    open.delete(id);
  }
  for (const id of game ? ids.filter((id) => !open.has(id)) : []) {
    const connection = new Connection(id, keys, true);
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

interface LiveTables {
  /** The game's own part of the page. No table is connected to before it has come. */
  load: Load<Awaited<ReturnType<NonNullable<Listing["eventQueue"]>>> | undefined>;
  tables: LiveTable[];
  /** Also those that are over, while they have something yet to be sent. */
  open: Connection[];
}

/** The tables in play, as an official's keys see them. */
export function useLiveTables(event: EventSnapshot, keys: LinkKeys): LiveTables {
  const listing = listingOf(event.game);
  const load = useLoad(async () => listing?.eventQueue && withTexts(listing.eventQueue()), [listing]);
  const playing = event.tables.filter(({ status, match }) => status === "playing" && match);
  const open = useConnections(
    playing.map(({ match }) => match as string),
    keys,
    load.value?.screen as Game | undefined,
  );
  const tables = playing.flatMap(({ match: id, round, number = 0 }) => {
    const match = open.get(id as string);
    const name = `${roundName(event, round)} · ${texts().table(number)}`;
    return match?.feed.mirror.snapshot.value ? { match, name } : [];
  });
  return { load, tables, open: [...open.values()] };
}
