import type { JSX } from "preact";
import { CORNERS } from "../../../rules/event/corners.ts";
import { isOver, sideOf, teamsAt } from "../../../rules/event/fixture.ts";
import { MINUTE_MS } from "../../../rules/event/timetable.ts";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import type { EventCommandInput } from "../../../wire/event-requests.ts";
import { listingOf } from "../../games.ts";
import { placeOf, teamName } from "../names.ts";
import { scoreText } from "../ScoreForm.tsx";
import { useNow } from "../times.tsx";
import { entryName, type OrganiserProps } from "./props.ts";
import { texts } from "./texts.ts";

/** A table that has been open for this long is waiting for somebody. */
const LATE_MS = 5 * MINUTE_MS;
/** A match that has taken this many times its usual length is stuck. */
const SLOW = 1.5;

function troubleAt(event: EventSnapshot, table: EventTable, now: number): string | false {
  const t = texts().needs;
  const { status, since = now, correction, claimed = {}, ready } = table;
  if (status === "tied") return t.tied;
  if (correction) return t.corrected;
  const scores = Object.values(claimed).map(scoreText);
  if (scores.length === 2) return t.differ(scores.join(" / "));
  const minutes = Math.floor((now - since) / MINUTE_MS);
  const missing = CORNERS.filter((side) => !ready.includes(side)).map((side) => teamName(event, table[side]));
  // Before anything has been played, and with no time set, nobody is late.
  const isDue = event.started || event.timetable.startsAt !== null;
  if (status === "open" && isDue && missing.length > 0 && now - since > LATE_MS)
    return t.late(missing.join(", "), minutes);
  const usual =
    event.timetable.roundMinutes ?? SLOW * (listingOf(event.game)?.minutes(event.options as never) ?? Infinity);
  return status === "playing" && minutes > usual && t.stuck(minutes);
}

/** A team that forfeited its last table by not coming will hold up its next too. */
function isMissing({ tables, teams, status, format }: EventSnapshot, team: number): boolean {
  const own = tables.filter((table) => sideOf(table, team) && table.status !== "bye");
  const last = own.findLast(isOver);
  const hasCome = own.some((table) => table.status === "playing" || table.ready.some((side) => table[side] === team));
  if (!last || hasCome || teams[team]?.status || status !== "playing" || format === "knockout") return false;
  return last.grounds === "no-show" && !last.result?.winners.some((side) => last[side] === team);
}

/** Whatever waits for the organiser, above everything else. */
export function Needs(props: OrganiserProps & { onPick(table: number): void }): JSX.Element | null {
  const t = texts();
  const { event, feed, token, onPick } = props;
  const now = useNow();
  const choice = (label: string, command: EventCommandInput, kind = ""): JSX.Element => (
    <button type="button" class={`button ${kind}`} onClick={() => feed.command(token, command, label)}>
      {label}
    </button>
  );
  const tables = event.tables.flatMap((table) => {
    const trouble = troubleAt(event, table, now);
    if (!trouble) return [];
    return (
      <li key={`table ${table.table}`}>
        <p>
          <strong>{trouble}</strong>
          <small class="muted">
            {placeOf(event, table)} ·{" "}
            {teamsAt(table)
              .map((team) => teamName(event, team))
              .join(" × ")}
          </small>
        </p>
        <button type="button" class="button" onClick={() => onPick(table.table)}>
          {t.needs.look}
        </button>
      </li>
    );
  });
  const teams = event.teams.flatMap(({ status }, team) => {
    const isPending = status === "pending" && event.status === "gathering";
    if (!isPending && !isMissing(event, team)) return [];
    return (
      <li key={`team ${team}`}>
        <p>
          <strong>{(isPending ? t.needs.pending : t.needs.missing)(entryName(props, team))}</strong>
        </p>
        {isPending && choice(t.approve, { type: "admit", team }, "primary")}
        {choice(isPending ? t.decline : t.withdraw, { type: "withdraw", team })}
      </li>
    );
  });
  const isStalled = event.status === "gathering" && (event.timetable.startsAt ?? Infinity) < now;
  if (tables.length + teams.length === 0 && !isStalled) return null;
  return (
    <section class="panel stack ev-needs" aria-label={t.needs.title}>
      <h2>{t.needs.title}</h2>
      {isStalled && <p>{t.needs.stalled}</p>}
      <ul>
        {tables}
        {teams}
      </ul>
    </section>
  );
}
