import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { matchPath } from "../../common/links.ts";
import { SideMark } from "../../common/SideMark.tsx";
import { CORNERS, type Corner, otherCorner } from "../../rules/event/corners.ts";
import { currentTable, isOver, peopleAt, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { timeOfRound } from "../../rules/event/timetable.ts";
import { type Score, SETTLED } from "../../rules/event/types.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import { offersCardboard } from "../games.ts";
import { Confirm } from "../shell/Confirm.tsx";
import { clock } from "../shell/clock.ts";
import { Dialog } from "../shell/Dialog.tsx";
import { lazy } from "../shell/lazy.tsx";
import { canAsk, notifying, type Recipient } from "../shell/notices/state.ts";
import { useNotices } from "../shell/notices/useNotices.ts";
import { playNotes } from "../shell/sound.ts";
import { texts as shellTexts } from "../shell/texts.ts";
import { LargeName } from "./board/TableCard.tsx";
import type { EventFeed } from "./feed.ts";
import { placeOf, roundName, standingOf, teamName } from "./names.ts";
import { ScoreForm, scoreText } from "./ScoreForm.tsx";
import { texts } from "./texts.ts";
import { Countdown } from "./times.tsx";

const NotifyButton = lazy(async () => (await import("../shell/notices/ask.tsx")).NotifyButton);

interface Props {
  feed: EventFeed;
  event: EventSnapshot;
  team: number;
  /** The event shows no name for an entry that it has not approved. */
  name?: string;
  token: string;
}

function afterLastTable({ event, team }: Props): string {
  const t = texts().you;
  if (event.champions.includes(team)) return t.champions;
  if (event.teams[team]?.status || event.status === "gathering") return standingOf(event, team);
  const last = event.tables.at(-1);
  const wasCut = event.status === "playing" && event.tables.some((table) => table.cut && sideOf(table, team));
  if (event.format === "knockout" || wasCut) return t.out;
  if (event.format === "swiss" && event.status === "playing" && !last?.cut) {
    const rests = event.tables.some(
      (table) => table.status === "bye" && table.round === last?.round && sideOf(table, team),
    );
    return rests ? t.resting : t.roundGoesOn;
  }
  return event.status === "finished"
    ? t.placed(event.standings.find((row) => row.team === team)?.rank ?? 0)
    : t.allPlayed;
}

function whatIsAwaited(event: EventSnapshot, table: EventTable, side: Corner): string {
  const t = texts().you;
  const rival = table[otherCorner(side)];
  const name = teamName(event, rival);
  if (table.status === "tied") return t.tied;
  if (table.cardboard) return t.playCardboard;
  if (table.claimed) return table.claimed[side] ? "" : t.rivalScored(name);
  if (table.status === "waiting" && (timeOfRound(event.timetable, table.round) ?? 0) > clock.now()) return t.notYetTime;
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

/** Both teams give the score, and it counts once they agree. */
function Scoring({ feed, event, team, token, table }: Props & { table: EventTable }): JSX.Element {
  const t = texts().score;
  const side = sideOf(table, team) as Corner;
  const [ours, theirs] = [table.claimed?.[side], table.claimed?.[otherCorner(side)]];
  const send = (score: Score): unknown => feed.command(token, { type: "score", table: table.table, score }, t.send);
  return (
    <details class="ev-scoring" open={Boolean(table.cardboard || table.claimed)}>
      <summary>{t.title}</summary>
      <div class="stack">
        {ours && <p role="status">{(theirs ? t.differ : t.waiting)(scoreText(ours))}</p>}
        {theirs && (
          <button type="button" class="button primary big" onClick={() => send(theirs)}>
            {t.agree(scoreText(theirs))}
          </button>
        )}
        <ScoreForm event={event} table={table} onSend={send} />
      </div>
    </details>
  );
}

function CheckIn({ feed, event, team, token }: Props): JSX.Element {
  const t = texts().you;
  const present = event.teams[team]?.present === true;
  const label = present ? t.checkOut : t.checkIn;
  return (
    <>
      <p role="status">{present ? t.checkedIn : t.checkInOpen}</p>
      <button
        type="button"
        class={present ? "button" : "button primary big"}
        data-final={present || undefined}
        onClick={() => feed.command(token, { type: "check-in", present: !present }, label)}
      >
        {label}
      </button>
    </>
  );
}

function Leave({ feed, token }: Props): JSX.Element {
  const t = texts().you;
  const [asking, ask] = useState(false);
  const close = (): void => ask(false);
  return (
    <>
      <button type="button" class="button quiet muted" onClick={() => ask(true)}>
        {t.leave}
      </button>
      {asking && (
        <Dialog title={t.leave} onClose={close}>
          <Confirm
            question={t.leaveWhy}
            choices={[[t.leave, () => feed.command(token, { type: "leave" }, t.leave).then(close)]]}
            cancel={[shellTexts().cancel, close]}
          />
        </Dialog>
      )}
    </>
  );
}

function NextTable(props: Props & { table: EventTable }): JSX.Element {
  const { feed, event, team, token, table } = props;
  const opensAt = table.status === "waiting" ? timeOfRound(event.timetable, table.round) : null;
  const isOpen = table.status === "open";
  useEffect(() => {
    if (isOpen)
      playNotes([
        [660, 0.1],
        [880, 0.2],
      ]);
  }, [isOpen]);
  const t = texts();
  const side = sideOf(table, team) as Corner;
  const ready = table.ready.includes(side);
  const rested = event.tables.find(
    (earlier) => earlier.status === "bye" && earlier.round === table.round - 1 && sideOf(earlier, team),
  );
  return (
    <>
      <h2>{placeOf(event, table)}</h2>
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
      {opensAt && opensAt > clock.now() && <Countdown to={opensAt} />}
      {table.forfeitAt && (
        <p>
          {ready ? t.you.theyForfeit : t.you.weForfeit} <Countdown to={table.forfeitAt} />
        </p>
      )}
      {isOpen && (
        <button
          type="button"
          class={ready || table.claimed ? "button" : "button primary big"}
          data-final={ready || undefined}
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
      {(isOpen || table.cardboard) && peopleAt(table, event.teams).length === 2 && offersCardboard(event, table) && (
        <Scoring key={table.table} {...props} />
      )}
    </>
  );
}

/** Takes a team to its table, or says what it is waiting for. */
export function TeamPanel(props: Props): JSX.Element {
  const { feed, event, team, token } = props;
  const { status } = event.teams[team] ?? {};
  const table = status ? undefined : currentTable(event.tables, team);
  const isIn =
    status !== "withdrawn" &&
    event.status !== "finished" &&
    (table !== undefined || !event.started || event.format === "swiss");
  const last = event.tables.findLast((played) => played.result && sideOf(played, team));
  const match = table?.status === "playing" ? table.match : null;
  useEffect(() => {
    // Left in the history, this page would turn the Back button into a way forward.
    if (match) location.replace(matchPath(match, { token }));
  }, [match, token]);
  const recipient: Recipient | null =
    isIn && canAsk() ? { place: `team:${event.id}`, person: { token }, path: feed.path } : null;
  const looker = notifying() ? token : undefined;
  useNotices(recipient);
  useEffect(() => feed.lookAs(looker), [feed, looker]);
  return (
    <section class="ev-team panel">
      <p class="muted">
        {texts().you.are} <bdi>{teamName(event, team) || props.name}</bdi>
      </p>
      {table ? <NextTable {...props} table={table} /> : <h2>{afterLastTable(props)}</h2>}
      {!table && last?.result?.reason === SETTLED && last.grounds !== "agreed" && (
        <p>{last.grounds ? texts().you.lastTable(texts().grounds[last.grounds]) : texts().you.ruled}</p>
      )}
      {isIn && event.checkIn && <CheckIn {...props} />}
      {recipient && <NotifyButton recipient={recipient} quiet={notifying()} />}
      {isIn && <Leave {...props} />}
    </section>
  );
}
