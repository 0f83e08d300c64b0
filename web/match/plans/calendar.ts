import { CALENDAR_TYPE, calendarFile } from "../../../common/calendar.ts";
import { matchPath } from "../../../common/links.ts";
import { gameName } from "../../../common/names.ts";
import type { Snapshot } from "../../../wire/snapshot.ts";
import { minutesOf } from "../../games.ts";
import { download } from "../../shell/download.ts";
import { language, localised } from "../../shell/language.ts";
import { texts } from "./texts.ts";

/** Calendars are shared, so the entry has the public link. The browser that opens it knows its own team. */
export function addToCalendar({ id, game, title, options, version, briefing }: Snapshot, start: number): void {
  const url = new URL(matchPath(id), location.href).href;
  const entry = {
    id: `${id}@${location.hostname}`,
    revision: version,
    start,
    end: start + minutesOf({ game, options }) * 60_000,
    title: `${gameName(game, language.peek())}: ${localised(title)}`,
    description: [briefing?.text, briefing?.phone && `${texts().phone}: ${briefing.phone}`, url]
      .filter(Boolean)
      .join("\n\n"),
    place: briefing?.place,
    url,
  };
  download(`${game}-${id}.ics`, new Blob([calendarFile([entry], Date.now())], { type: CALENDAR_TYPE }));
}
