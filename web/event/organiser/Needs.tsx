import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CORNERS } from "../../../rules/event/corners.ts";
import { isOver, sideOf, teamsAt } from "../../../rules/event/fixture.ts";
import { MINUTE_MS } from "../../../rules/event/timetable.ts";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import { minutesOf } from "../../games.ts";
import { recall, remember } from "../../shell/storage.ts";
import { placeOf, takesLateTeams, teamName } from "../names.ts";
import { scoreText } from "../ScoreForm.tsx";
import { useNow } from "../times.tsx";
import { entryName, type OrganiserProps, sender, wouldRedraw } from "./props.ts";
import { type Question, TeamDialog } from "./TeamDialog.tsx";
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
  const usual = event.timetable.roundMinutes ?? SLOW * (minutesOf(event) || Infinity);
  return status === "playing" && minutes > usual && t.stuck(minutes);
}

/** The last table of a team that forfeited it by not coming, and so will hold up its next too. */
function missedBy(event: EventSnapshot, team: number): EventTable | undefined {
  const { tables, teams, format } = event;
  const own = tables.filter((table) => sideOf(table, team) && table.status !== "bye");
  const last = own.findLast(isOver);
  const hasCome = own.some((table) => table.status === "playing" || table.ready.some((side) => table[side] === team));
  const hasMore = own.some((table) => !isOver(table)) || takesLateTeams(event);
  if (!last || hasCome || !hasMore || teams[team]?.status || format === "knockout") return undefined;
  return last.grounds === "no-show" && !last.result?.winners.some((side) => last[side] === team) ? last : undefined;
}

/** Whatever waits for the organiser, above everything else. */
export function Needs(props: OrganiserProps & { onPick(table: number): void }): JSX.Element | null {
  const t = texts();
  const { event, onPick } = props;
  const now = useNow();
  const [asked, ask] = useState<{ team: number; about: Question } | null>(null);
  const excusedKey = `excused:${event.id}`;
  // Read afresh, since another tab may have added to them.
  const excused = (): string[] => recall(excusedKey) ?? [];
  const [, setLastExcused] = useState("");
  function excuse(absence: string): void {
    remember(excusedKey, [...excused(), absence]);
    setLastExcused(absence);
  }
  const choice = (label: string, onClick: () => unknown, kind = ""): JSX.Element => (
    <button type="button" class={`button ${kind}`} onClick={onClick}>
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
    const isPending = status === "pending" && takesLateTeams(event);
    const missed = missedBy(event, team);
    const absence = `${team} ${missed?.table}`;
    if (!isPending && (!missed || excused().includes(absence))) return [];
    const approve = (): unknown =>
      wouldRedraw(event) ? ask({ team, about: "admit" }) : sender(props)({ type: "admit", team }, t.approve);
    return (
      <li key={`team ${team}`}>
        <p>
          <strong>{(isPending ? t.needs.pending : t.needs.missing)(entryName(props, team))}</strong>
        </p>
        <div class="row">
          {isPending && choice(t.approve, approve, "primary")}
          {isPending && choice(t.decline, () => sender(props)({ type: "withdraw", team }, t.decline))}
          {missed && choice(t.needs.keep, () => excuse(absence))}
          {missed && choice(t.withdraw, () => ask({ team, about: "withdraw" }))}
        </div>
      </li>
    );
  });
  const isStalled = event.status === "gathering" && (event.timetable.startsAt ?? Infinity) < now;
  if (tables.length + teams.length === 0 && !isStalled && !asked) return null;
  return (
    <section class="panel stack ev-needs" aria-label={t.needs.title}>
      <h2>{t.needs.title}</h2>
      {isStalled && <p>{t.needs.stalled}</p>}
      <ul>
        {tables}
        {teams}
      </ul>
      {asked && <TeamDialog {...props} {...asked} onClose={() => ask(null)} />}
    </section>
  );
}
