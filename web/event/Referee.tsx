import type { JSX } from "preact";
import { matchPath } from "../../common/links.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import { useAwake } from "../shell/awake.ts";
import { OutboxList } from "../shell/OutboxList.tsx";
import { Loading } from "../shell/useLoad.tsx";
import { Admitted } from "./Admitted.tsx";
import { Overview } from "./board/Overview.tsx";
import { TableChats } from "./TableChats.tsx";
import { useLiveTables } from "./useLiveTables.ts";

function Tables({ event, token }: { event: EventSnapshot; token: string }): JSX.Element {
  const { load, tables, open } = useLiveTables(event, { token });
  useAwake();
  if (!load.value) return <Loading {...load} />;
  return (
    <>
      <load.value.Queue tables={tables} />
      {tables.length > 0 && <TableChats tables={tables} />}
      {open.map(({ id, requests }) => (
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
