import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { isSeat, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { Logged } from "../../../wire/snapshot.ts";
import { isServiceEvent, serviceSentence } from "../../match/serviceEvents.ts";
import { Portrait } from "../board/Art.tsx";
import { glossary } from "../texts/glossary.ts";
import type { Teller } from "../texts/table.ts";
import { texts } from "../texts/table.ts";
import type { Controls, Part } from "./controls.ts";

export interface Line {
  key: number;
  text: string;
  event: Logged<LogEvent>;
}

export function sentenceOf(table: Controls, event: Logged<LogEvent>): string {
  // The move itself has left the log, so the sentence must not seem to be about the line above it.
  if (event.type === "undone" && isSeat(event.seat)) return texts().tookBack(table.nameOf(event.seat));
  if (isServiceEvent(event)) return serviceSentence(event, table.match.snapshot.value.seats);
  if (event.type === "fame" && event === table.match.log.value.find(({ type }) => type === "fame" || type === "turn"))
    return texts().headStart(event.team, event.value);
  const { hexes } = table.view.value.map;
  const teller: Teller = { who: table.nameOf, hex: (at) => hexes.find((hex) => hex.at === at), words: glossary() };
  const tell = texts().told[event.type] as ((event: LogEvent, teller: Teller) => string) | undefined;
  return tell?.(event, teller) ?? "";
}

/** The newest sentences up to the version on the screen, oldest first. */
export function linesOf(table: Controls, most: number): Line[] {
  const { version } = table.playback.shown.value;
  const log = table.match.log.value;
  const lines: Line[] = [];
  for (let key = log.length - 1; key >= 0 && lines.length < most; key--) {
    const event = log[key];
    const text = event && event.version <= version && sentenceOf(table, event);
    if (text) lines.unshift({ key, text, event });
  }
  return lines;
}

/** Each turn reads downward from its heading. */
function latestTurnFirst(lines: Line[]): Line[] {
  const turns: Line[][] = [[]];
  for (const line of lines) {
    if (line.event.type === "turn") turns.unshift([]);
    turns[0]?.push(line);
  }
  return turns.flat();
}

function Entry({ table, text, event }: Part & Omit<Line, "key">): JSX.Element {
  const seat =
    event.type === "fight"
      ? event.attacker
      : event.type === "flag-passed"
        ? event.from
        : "seat" in event
          ? event.seat
          : "";
  const id = isSeat(seat) ? table.view.peek().characters[seat].id : null;
  // The same element is not compared again, so a move draws only the lines that it adds.
  return useMemo(
    () => (
      <li class={`rl-told-${event.type}`}>
        {isSeat(seat) && <Portrait id={id} team={teamOf(seat)} seat={seat} />}
        {event.type === "fight" ? (
          <button
            type="button"
            onClick={() => {
              table.sheet.value = event;
            }}
          >
            {text}
          </button>
        ) : (
          <span>{text}</span>
        )}
      </li>
    ),
    [table, text, event, seat, id],
  );
}

export function Log({ table, most = Number.POSITIVE_INFINITY }: Part & { most?: number }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ol class="rl-log" aria-label={texts().log} tabIndex={0}>
      {latestTurnFirst(linesOf(table, most)).map(({ key, text, event }) => (
        <Entry key={key} table={table} text={text} event={event} />
      ))}
    </ol>
  );
}

export const Announcer = ({ table }: Part): JSX.Element => (
  <div class="visually-hidden" role="log" aria-live="polite" aria-label={texts().log}>
    {linesOf(table, 12).map(({ key, text, event }) => (
      <p key={key}>
        {text}
        {event.type === "turn" && table.match.snapshot.value.you.includes(event.seat) && `. ${texts().banners.turn}`}
      </p>
    ))}
  </div>
);
