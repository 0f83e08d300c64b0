import { Check } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../../shell/Icon.tsx";
import { texts } from "../texts.ts";
import { type EventView, TeamName } from "./TableCard.tsx";

/** Who has a place so far, before the draw. */
export function Roll({ view: { event } }: { view: EventView }): JSX.Element {
  const t = texts();
  const waiting = event.teams.filter(({ status }) => status === "waiting").length;
  return (
    <section class="ev-section">
      <h2>{t.entered(event.seeds.length, event.signUp?.capacity)}</h2>
      <ul class="ev-roll">
        {event.seeds.map((team) => (
          <li key={team}>
            <TeamName event={event} team={team} />
            {event.checkIn && event.teams[team]?.present && (
              <span class="ev-sign" role="img" aria-label={t.present}>
                <Icon of={Check} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {waiting > 0 && <p class="muted">{t.waitingList(waiting)}</p>}
    </section>
  );
}
