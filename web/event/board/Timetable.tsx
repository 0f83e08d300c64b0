import { CalendarPlus } from "lucide";
import type { JSX } from "preact";
import { CALENDAR_TYPE, calendarFile } from "../../../common/calendar.ts";
import { type EventSnapshot, eventPath } from "../../../wire/event.ts";
import { download } from "../../shell/download.ts";
import { Icon } from "../../shell/Icon.tsx";
import { locale } from "../../shell/language.ts";
import { dayAndHour } from "../../shell/time.ts";
import { texts } from "../texts.ts";
import { Countdown, roundAhead, slotsOf } from "../times.tsx";
import type { EventView } from "./TableCard.tsx";

const HOUR_MS = 3_600_000;

function addToCalendar(event: EventSnapshot): void {
  const url = new URL(eventPath(event.id), location.href).href;
  const entries = slotsOf(event).map(({ id, name, start, end }) => ({
    id: `${event.id}-${id}@${location.hostname}`,
    revision: event.version,
    start,
    end: end ?? start + HOUR_MS,
    title: `${event.name}: ${name}`,
    description: [event.look.description, url].filter(Boolean).join("\n\n"),
    url,
  }));
  download(`event-${event.id}.ics`, new Blob([calendarFile(entries, Date.now())], { type: CALENDAR_TYPE }));
}

const dayOf = (time?: number): string => new Date(time ?? 0).toDateString();

/** In the reader's own time zone. Once play has begun, the list is folded away. */
export function Timetable({ view: { event, still } }: { view: EventView }): JSX.Element | null {
  const t = texts();
  const slots = slotsOf(event);
  if (slots.length === 0 || event.status === "finished") return null;
  const ahead = roundAhead(event);
  return (
    <details class="panel ev-timetable" open={!event.started}>
      <summary>
        <h2>{t.timetable}</h2>
        {ahead && (
          <span>
            {t.startsIn(slots.find(({ id }) => id === `round-${ahead.round}`)?.name ?? "")} <Countdown to={ahead.at} />
          </span>
        )}
      </summary>
      <ol>
        {slots.map(({ id, name, start, isBreak }, index) => (
          <li key={id} class={isBreak ? "muted" : ""}>
            <bdi>{name}</bdi>
            <time dateTime={new Date(start).toISOString()}>
              {dayOf(start) === dayOf(slots[index - 1]?.start)
                ? new Date(start).toLocaleTimeString(locale(), { timeStyle: "short" })
                : dayAndHour(start)}
            </time>
          </li>
        ))}
      </ol>
      {event.timetable.graceMinutes && <p class="ev-small muted">{t.grace(event.timetable.graceMinutes)}</p>}
      {!still && (
        <button type="button" class="button" onClick={() => addToCalendar(event)}>
          <Icon of={CalendarPlus} /> {t.calendar}
        </button>
      )}
    </details>
  );
}
