import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { SideMark } from "../../common/SideMark.tsx";
import { CORNERS, type Corner, otherCorner } from "../../rules/event/corners.ts";
import { currentTable, isOver, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { SETTLED } from "../../rules/event/types.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import { lazy } from "../shell/lazy.tsx";
import { canAsk, notifying, type Recipient } from "../shell/notices/state.ts";
import { useNotices } from "../shell/notices/useNotices.ts";
import { LargeName } from "./board/TableCard.tsx";
import type { EventFeed } from "./feed.ts";
import { roundName, teamName } from "./names.ts";
import { texts } from "./texts.ts";

const NotifyButton = lazy(async () => (await import("../shell/notices/ask.tsx")).NotifyButton);

interface Props {
  feed: EventFeed;
  event: EventSnapshot;
  team: number;
  token: string;
}

function afterLastTable({ event, team }: Props): string {
  const t = texts().you;
  if (event.champions.includes(team)) return t.champions;
  if (event.format === "knockout") return t.out;
  return event.status === "finished"
    ? t.placed(event.standings.find((row) => row.team === team)?.rank ?? 0)
    : t.allPlayed;
}

function whatIsAwaited(event: EventSnapshot, table: EventTable, side: Corner): string {
  const t = texts().you;
  const rival = table[otherCorner(side)];
  const name = teamName(event, rival);
  if (table.status === "tied") return t.tied;
  if (table.status === "playing" || table.ready.length === CORNERS.length) return t.going;
  if (table.status === "open") {
    if (table.ready.includes(side)) return t.waitingFor(name);
    return table.ready.length > 0 ? t.rivalReady(name) : t.sayReady;
  }
  if (rival !== null) return t.rivalBusy(name);
  const feeder = event.tables.find((earlier) => earlier.next === table.table && !isOver(earlier));
  const [one, other] = (feeder ? teamsAt(feeder) : []).map((team) => teamName(event, team));
  return one && other ? t.winnerOf(one, other) : t.rivalUnknown;
}

function NextTable({ feed, event, team, token, table }: Props & { table: EventTable }): JSX.Element {
  const t = texts();
  const side = sideOf(table, team) as Corner;
  const ready = table.ready.includes(side);
  const rested = event.tables.find(
    (earlier) => earlier.status === "bye" && earlier.round === table.round - 1 && sideOf(earlier, team),
  );
  return (
    <>
      <h2>{roundName(event, table.round)}</h2>
      <p class="ev-versus">
        {CORNERS.map((each) => (
          <span key={each} class={table[each] === null ? "" : `taken ${each}`}>
            <SideMark side={each} /> <LargeName name={teamName(event, table[each]) || t.undecided} />
          </span>
        ))}
      </p>
      <p role="status">
        {table.cleared ? t.you.cleared[table.cleared] : rested && t.you.bye(roundName(event, rested.round))}{" "}
        {whatIsAwaited(event, table, side)}
      </p>
      {table.status === "open" && (
        <button
          type="button"
          class={ready ? "button" : "button primary big"}
          onClick={() =>
            feed.command(
              token,
              { type: "ready", table: table.table, ready: !ready },
              ready ? t.you.notYet : t.you.ready,
            )
          }
        >
          {ready ? t.you.notYet : t.you.ready}
        </button>
      )}
    </>
  );
}

/** Takes a team to its table, or says what it is waiting for. */
export function TeamPanel(props: Props): JSX.Element {
  const { feed, event, team, token } = props;
  const table = currentTable(event.tables, team);
  const last = event.tables.findLast((played) => played.result && sideOf(played, team));
  const match = table?.status === "playing" ? table.match : null;
  useEffect(() => {
    // Left in the history, this page would turn the Back button into a way forward.
    if (match) location.replace(matchPath(match, { token }));
  }, [match, token]);
  const recipient: Recipient | null =
    table && canAsk() ? { place: `team:${event.id}`, person: { token }, path: feed.path } : null;
  const looker = notifying() ? token : undefined;
  useNotices(recipient);
  useEffect(() => feed.lookAs(looker), [feed, looker]);
  return (
    <section class="ev-team panel">
      <p class="muted">
        {texts().you.are} <bdi>{teamName(event, team)}</bdi>
      </p>
      {table ? <NextTable {...props} table={table} /> : <h2>{afterLastTable(props)}</h2>}
      {!table && last?.result?.reason === SETTLED && <p>{texts().you.ruled}</p>}
      {recipient && <NotifyButton recipient={recipient} quiet={notifying()} />}
    </section>
  );
}
