import "../../match/match.css";
import type { JSX } from "preact";
import { Requests } from "../../match/returns/Requests.tsx";
import { TableChats } from "../TableChats.tsx";
import { useLiveTables } from "../useLiveTables.ts";
import type { OrganiserProps } from "./props.ts";

/** What teams that are out in the field say to the organiser: messages, calls for help and requests for a lost seat. */
export function TableCalls({ event, keys }: OrganiserProps): JSX.Element | null {
  const { tables } = useLiveTables(event, { host: keys.host });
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
