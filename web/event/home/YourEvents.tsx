import "./home.css";
import { Trophy } from "lucide";
import type { JSX } from "preact";
import { gameName } from "../../../common/names.ts";
import { eventPath, privatePath } from "../../../wire/event.ts";
import { Icon } from "../../shell/Icon.tsx";
import { language } from "../../shell/language.ts";
import { type KeptEvent, keptEvents } from "../kept.ts";
import { texts } from "./texts/index.ts";

const pathOf = ({ id, organiser, team }: KeptEvent): string =>
  organiser ? privatePath(id, "organiser") : team ? privatePath(id, "team", team) : eventPath(id);

/** The home page's way into events, with those that this browser has opened. */
export function YourEvents(): JSX.Element {
  const t = texts();
  const events = keptEvents().flatMap((kept) =>
    kept.summary && kept.summary.expiresAt > Date.now() ? [{ ...kept, ...kept.summary }] : [],
  );
  return (
    <section class="ev-home panel">
      <Icon of={Trophy} />
      <div>
        <h2>{t.title}</h2>
        <p class="muted">{t.pitch}</p>
      </div>
      <a class="button big" href="/events/new">
        {t.create}
      </a>
      {events.length > 0 && (
        <ul class="your-matches" aria-label={t.yours}>
          {events.map((event) => (
            <li key={event.id}>
              <a href={pathOf(event)} class={event.finished ? "finished" : ""}>
                <strong>{event.name}</strong>
                <small>
                  {event.finished ? t.finished : event.organiser ? t.organising : event.team ? t.playing : t.following}{" "}
                  · {gameName(event.game, language.value)}
                </small>
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
