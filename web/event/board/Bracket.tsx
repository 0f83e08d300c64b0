import type { JSX } from "preact";
import { sendsOneOn, teamsAt } from "../../../rules/event/fixture.ts";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import { roundName, teamName } from "../names.ts";
import { texts } from "../texts.ts";
import { type EventView, TableList } from "./TableCard.tsx";

/** More than this are not drawn, since they would push the matches far apart. */
const BYES_DRAWN = 4;

export const roundsOf = (tables: EventTable[]): [round: number, tables: EventTable[]][] =>
  [...new Set(tables.map(({ round }) => round))].map((round) => [
    round,
    tables.filter((table) => table.round === round),
  ]);

/** A round's byes in one line, for where there is no room to give each a card. */
export function Byes({ event, tables }: { event: EventSnapshot; tables: EventTable[] }): JSX.Element | null {
  const resting = tables.filter(({ status }) => status === "bye").flatMap(teamsAt);
  if (resting.length === 0) return null;
  return <p class="ev-byes ev-small muted">{texts().rests(resting.map((team) => teamName(event, team)))}</p>;
}

/** With `rounds`, only that many of the last. */
export function Bracket({ view, rounds = Infinity }: { view: EventView; rounds?: number }): JSX.Element {
  const t = texts();
  const { event } = view;
  const shown = roundsOf(event.tables.filter((table) => sendsOneOn(event.format, table))).slice(-rounds);
  const [first = 1, opening = []] = shown[0] ?? [];
  const played = opening.filter(({ status }) => status !== "bye");
  const isApart = opening.length - played.length > BYES_DRAWN;
  return (
    <div class="ev-section">
      <h2>{t.bracket}</h2>
      {isApart && (
        <>
          <h3>{roundName(event, first)}</h3>
          <TableList view={view} tables={played} />
          <p class="ev-small muted">{t.manyRest(opening.length - played.length)}</p>
        </>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="ev-bracket" aria-label={t.bracket} tabIndex={0}>
        {shown.slice(Number(isApart)).map(([round, tables]) => (
          <div key={round}>
            <h3>{roundName(event, round)}</h3>
            <TableList view={view} tables={tables} />
            <Byes event={event} tables={tables} />
          </div>
        ))}
      </section>
    </div>
  );
}
