import "./events.css";
import { Trophy } from "lucide";
import type { JSX } from "preact";
import { gameName } from "../../../common/names.ts";
import { type EventSnapshot, eventPath, privatePath } from "../../../wire/event.ts";
import { Refused } from "../../../wire/failure.ts";
import { call } from "../../shell/api.ts";
import { Icon } from "../../shell/Icon.tsx";
import { forgetEvent, type KeptEvent, keepEvent, keptEvent, keptEvents } from "../../shell/keyring.ts";
import { language } from "../../shell/language.ts";
import { useFresh } from "../useFresh.ts";
import { texts } from "./texts.ts";

const pathOf = ({ id, organiser, team }: KeptEvent): string =>
  organiser ? privatePath(id, "organiser") : team ? privatePath(id, "team", team) : eventPath(id);

async function refresh(id: string): Promise<void> {
  try {
    const { name, game, status, expiresAt } = await call<EventSnapshot>(`/api/events/${id}`);
    const { seenAt } = keptEvent(id).summary ?? {};
    keepEvent(id, { summary: { name, game, finished: status === "finished", seenAt, expiresAt } });
  } catch (problem) {
    if (!(problem instanceof Refused && problem.code === "no-event")) throw problem;
    forgetEvent(id);
  }
}

/** The home page's way into events, with those that this browser has opened. */
export function YourEvents(): JSX.Element {
  const t = texts();
  const kept = keptEvents().flatMap((event) => (event.summary ? [{ ...event, ...event.summary }] : []));
  const events = kept.filter(({ expiresAt }) => expiresAt > Date.now());
  const unsure = useFresh(
    kept.filter(({ finished }) => !finished),
    refresh,
  );
  const role = ({ organiser, team }: KeptEvent): string => (organiser ? t.organising : team ? t.playing : t.following);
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
                  {event.finished ? t.finished : unsure.has(event.id) ? t.whenLastSeen : role(event)} ·{" "}
                  {gameName(event.game, language.value)}
                </small>
              </a>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
