import type { JSX } from "preact";
import { teamsAt } from "../../../rules/event/fixture.ts";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import { lastRound, roundName, teamName } from "../names.ts";
import { texts } from "../texts.ts";
import { type EventView, TableList } from "./TableCard.tsx";

export const roundsOf = (event: EventSnapshot): [round: number, tables: EventTable[]][] =>
  Array.from({ length: lastRound(event) }, (_, before) => [
    before + 1,
    event.tables.filter(({ round }) => round === before + 1),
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
  return (
    <div class="ev-section">
      <h2>{t.bracket}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="ev-bracket" aria-label={t.bracket} tabIndex={0}>
        {roundsOf(view.event)
          .slice(-rounds)
          .map(([round, tables]) => (
            <div key={round}>
              <h3>{roundName(view.event, round)}</h3>
              <TableList view={view} tables={tables} />
              <Byes event={view.event} tables={tables} />
            </div>
          ))}
      </section>
    </div>
  );
}
