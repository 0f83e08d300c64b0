import type { JSX } from "preact";
import type { EventSnapshot, EventTable } from "../../../wire/event.ts";
import { lastRound, roundName } from "../names.ts";
import { texts } from "../texts/index.ts";
import { type Scene, TableList } from "./TableCard.tsx";

export const roundsOf = (event: EventSnapshot): [round: number, tables: EventTable[]][] =>
  Array.from({ length: lastRound(event) }, (_, before) => [
    before + 1,
    event.tables.filter(({ round }) => round === before + 1),
  ]);

/** With `rounds`, only that many of the last. */
export function Bracket({ scene, rounds = Infinity }: { scene: Scene; rounds?: number }): JSX.Element {
  const t = texts();
  return (
    <div class="ev-section">
      <h2>{t.bracket}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which a keyboard must be able to do */}
      <section class="ev-bracket" aria-label={t.bracket} tabIndex={0}>
        {roundsOf(scene.event)
          .slice(-rounds)
          .map(([round, tables]) => (
            <div key={round}>
              <h3>{roundName(scene.event, round)}</h3>
              <TableList scene={scene} tables={tables} />
            </div>
          ))}
      </section>
    </div>
  );
}
