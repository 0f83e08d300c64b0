import "../../match/match.css";
import type { JSX } from "preact";
import { listingOf } from "../../games.ts";
import type { Game } from "../../match/connection/requests.ts";
import { Requests } from "../../match/returns/Requests.tsx";
import { withTexts } from "../../shell/lazy.tsx";
import { useLoad } from "../../shell/useLoad.tsx";
import { TableChats } from "../TableChats.tsx";
import { useLiveTables } from "../useLiveTables.ts";
import type { OrganiserProps } from "./props.ts";

/** What teams that are out in the field say to the organiser: messages, calls for help and requests for a lost seat. */
export function TableCalls({ event, keys }: OrganiserProps): JSX.Element | null {
  const listing = listingOf(event.game);
  const load = useLoad(async () => listing?.eventQueue && withTexts(listing.eventQueue()), [listing]);
  const { tables } = useLiveTables(event, { host: keys.host }, load.value?.screen as Game | undefined);
  if (tables.length === 0) return null;
  return (
    <>
      <div class="notices" aria-live="polite">
        {tables.map(({ match }) => (
          <Requests key={match.id} match={match} />
        ))}
      </div>
      <TableChats tables={tables} />
    </>
  );
}
