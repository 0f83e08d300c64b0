import "./plans.css";
import { CalendarPlus } from "lucide";
import type { JSX } from "preact";
import { tickingNow } from "../../shell/countdown.ts";
import { Icon } from "../../shell/Icon.tsx";
import { dayAndHour } from "../../shell/time.ts";
import type { Connection } from "../connection/connection.ts";
import { Briefing } from "./Briefing.tsx";
import { addToCalendar } from "./calendar.ts";
import { texts } from "./texts.ts";
import { timeToGo } from "./times.ts";

function Countdown({ match, until }: { match: Connection; until: number }): JSX.Element {
  const t = texts();
  const left = until - tickingNow({ match });
  return (
    <p role="timer">
      <small class="muted">{left > 0 && t.startsIn}</small> <b>{left > 0 ? timeToGo(left) : t.starting}</b>
    </p>
  );
}

/** When a lobby starts, and the briefing if this reader may have it. */
export function Plans({ match }: { match: Connection }): JSX.Element {
  const snapshot = match.snapshot.value;
  const { startsAt, briefing } = snapshot;
  return (
    <section class="panel plans">
      {startsAt && (
        <div class="plans-start">
          <Countdown match={match} until={startsAt} />
          <time dateTime={new Date(startsAt).toISOString()}>{dayAndHour(startsAt)}</time>
          <button type="button" class="button" onClick={() => addToCalendar(snapshot, startsAt)}>
            <Icon of={CalendarPlus} /> {texts().calendar}
          </button>
        </div>
      )}
      {briefing && <Briefing {...briefing} />}
    </section>
  );
}
