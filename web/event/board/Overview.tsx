import { inkOn } from "../../../common/look.ts";
import { Roll } from "./Roll.tsx";
import { Timetable } from "./Timetable.tsx";
import "./board.css";
import "./table.css";
import { Trophy } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { isOver } from "../../../rules/event/fixture.ts";
import { type EventSnapshot, logoPath } from "../../../wire/event.ts";
import { Icon } from "../../shell/Icon.tsx";
import { TroubleSign } from "../../shell/TroubleSign.tsx";
import type { Trouble } from "../../shell/trouble.ts";
import { eventFacts, roundName, teamName } from "../names.ts";
import { texts } from "../texts.ts";
import { Bracket, Byes, roundsOf } from "./Bracket.tsx";
import { Standings } from "./Standings.tsx";
import { type EventView, LargeName, TableList } from "./TableCard.tsx";

interface HeadingProps {
  event: EventSnapshot;
  trouble: Trouble | null;
  children?: ComponentChildren;
}

export function Heading({ event, trouble, children }: HeadingProps): JSX.Element {
  const { banner, description, sponsor } = event.look;
  const logo = logoPath(event);
  return (
    <header
      class={banner ? "ev-heading banner" : "ev-heading"}
      style={banner ? { "--banner": banner, "--on-banner": inkOn(banner) } : {}}
    >
      <div class="ev-title">
        {logo && <img src={logo} alt="" />}
        <div>
          <h1>
            <bdi>{event.name}</bdi>
          </h1>
          <p class="muted">{eventFacts(event)}</p>
          {sponsor && (
            <p class="ev-sponsor" dir="auto">
              {sponsor}
            </p>
          )}
          <TroubleSign trouble={trouble} />
        </div>
      </div>
      {children}
      {description && (
        <p class="ev-description" dir="auto">
          {description}
        </p>
      )}
    </header>
  );
}

export function Champions({ event }: { event: EventSnapshot }): JSX.Element | null {
  const t = texts();
  if (event.status !== "finished") return null;
  return (
    <section class="ev-champions">
      <Icon of={Trophy} />
      <h2>
        <small>{t.champions(event.champions.length)}</small>{" "}
        {event.champions.map((team) => (
          <LargeName key={team} name={teamName(event, team)} />
        ))}
      </h2>
    </section>
  );
}

const URGENCY = ["tied", "playing", "open"];

export function LiveTables({ view }: { view: EventView }): JSX.Element | null {
  const all = view.event.tables;
  const tables = [
    ...all.filter(({ correction, status }) => correction && status === "finished"),
    ...URGENCY.flatMap((wanted) => all.filter(({ status }) => status === wanted)),
  ];
  if (tables.length === 0) return null;
  return (
    <section class="ev-section ev-live">
      <h2>{texts().live}</h2>
      <TableList view={view} tables={tables} withRound />
    </section>
  );
}

/** A short round robin shows every round; a long one folds all but the round being played. */
const TABLES_UNFOLDED = 6;

function Rounds({ view }: { view: EventView }): JSX.Element {
  const { event } = view;
  const t = texts();
  const current = event.tables.find((table) => !isOver(table))?.round;
  return (
    <section class="ev-section ev-rounds">
      <h2>{t.rounds}</h2>
      {roundsOf(event.tables.filter(({ cut }) => !cut)).map(([round, all]) => {
        const tables = all.filter(({ status }) => status !== "bye");
        return (
          <details key={round} open={round === current || event.tables.length <= TABLES_UNFOLDED}>
            <summary>
              {roundName(event, round)}{" "}
              <span class="muted">{t.progress(tables.filter(isOver).length, tables.length)}</span>
            </summary>
            <TableList view={view} tables={tables} />
            <Byes event={event} tables={all} />
          </details>
        );
      })}
    </section>
  );
}

export function Overview({ view }: { view: EventView }): JSX.Element {
  const { status, format, tables } = view.event;
  if (status === "gathering") {
    return (
      <div class="ev-league">
        <Roll view={view} />
        <Timetable view={view} />
      </div>
    );
  }
  return (
    <>
      <Champions event={view.event} />
      <LiveTables view={view} />
      <Timetable view={view} />
      {(format === "knockout" || tables.at(-1)?.cut) && <Bracket view={view} />}
      {format !== "knockout" && (
        <div class="ev-league">
          <Standings view={view} />
          <Rounds view={view} />
        </div>
      )}
    </>
  );
}
