/** One appointment. Times are milliseconds since 1970. */
export interface CalendarEntry {
  /** The same in every file, so that a calendar moves the entry instead of adding a second. */
  id: string;
  /** Higher in a later file. */
  revision: number;
  start: number;
  end: number;
  title: string;
  description?: string;
  place?: string;
  url?: string;
}

export const CALENDAR_TYPE = "text/calendar;charset=utf-8";

const LINE_BYTES = 75;

/** In UTC, which every calendar shows in its owner's time zone. */
const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, "");

/** RFC 5545, 3.3.11. */
const escaped = (text: string): string =>
  text
    .replace(/[\\;,]/g, "\\$&")
    .replace(/\r\n?|\n/g, "\\n")
    .replace(/\p{Cc}/gu, " ");

/** RFC 5545, 3.1: a long line goes on after a break and a space, and never in the middle of a character. */
function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, bytes] = ["", 0];
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (bytes + size > LINE_BYTES) [text, bytes] = [`${text}\r\n `, 1];
    text += character;
    bytes += size;
  }
  return `${text}\r\n`;
}

const linesOf = (
  { id, revision, start, end, title, description, place, url }: CalendarEntry,
  now: number,
): string[] => [
  "BEGIN:VEVENT",
  `UID:${escaped(id)}`,
  `SEQUENCE:${revision}`,
  `DTSTAMP:${stamp(now)}`,
  `DTSTART:${stamp(start)}`,
  `DTEND:${stamp(Math.max(end, start + 1000))}`,
  `SUMMARY:${escaped(title)}`,
  ...(description ? [`DESCRIPTION:${escaped(description)}`] : []),
  ...(place ? [`LOCATION:${escaped(place)}`] : []),
  ...(url ? [`URL:${new URL(url).href}`] : []),
  "END:VEVENT",
];

/** The text of an .ics file. */
export const calendarFile = (entries: CalendarEntry[], now: number): string =>
  [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Bandeira//EN",
    ...entries.flatMap((entry) => linesOf(entry, now)),
    "END:VCALENDAR",
  ]
    .map(folded)
    .join("");
