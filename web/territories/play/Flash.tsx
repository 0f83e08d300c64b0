import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LogEvent } from "../../../rules/territories/events.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { isServiceEvent } from "../../match/serviceEvents.ts";
import { localised } from "../../shell/language.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { eventSentence, setbackSentence } from "../board/sentences.ts";
import { type Mood, moodOf } from "../concerns.ts";
import { cue } from "../notices/cues.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";

const SHOWN_MS = 3200;

function headline(race: Race, event: LogEvent): string | null {
  const t = texts().flash;
  if (!("team" in event) || event.team !== race.team) return eventSentence(race, event);
  if (event.type === "conquered") return `${t.conquered(localised(event.name))} +${event.points}`;
  return setbackSentence(event) ?? eventSentence(race, event);
}

/** Says for a moment what just happened. It never takes a touch, so it never stands in a player's way. */
export function Flash({ race, team }: { race: Race; team: Team }): JSX.Element {
  const [shown, setShown] = useState<{ version: number; mood: Mood; event: LogEvent; events: LogEvent[] } | null>(null);
  const { match, many } = race;
  useEffect(() => {
    let before = match.snapshot.peek().view;
    return match.onFrame(({ version, view, events: logged }) => {
      const events = logged.flatMap((event): LogEvent[] => (isServiceEvent(event) ? [] : [event]));
      const reader = { team, many, before };
      before = view;
      const felt = events.findLast((event) => (moodOf(event, reader) ?? "news") !== "news");
      const event = felt ?? events.find((candidate) => moodOf(candidate, reader));
      const mood = event && moodOf(event, reader);
      if (!event || !mood) return;
      if (mood !== "news") cue(mood);
      // Other news must not cut short what has just happened to the team itself.
      setShown((last) => (mood === "news" && last && last.mood !== "news" ? last : { version, mood, event, events }));
    });
  }, [match, team, many]);
  useEffect(() => {
    // An effect is cleaned up only after the next paint, so this timer can outlive what it was set for.
    const timer = setTimeout(() => setShown((last) => (last === shown ? null : last)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const draw =
    shown?.mood === "triumph" && shown.events.findLast((event) => event.type === "drew" && event.team === team);
  const card = draw && draw.type === "drew" && draw.card;
  return (
    <div class="tr-flash" role="status">
      {shown && (
        <p key={shown.version} class={shown.mood}>
          <strong>{headline(race, shown.event)}</strong>
          {card && (
            <span>
              <TrumpArt card={card} /> {texts().flash.drew(localised(TRUMPS[card].name))}
            </span>
          )}
        </p>
      )}
    </div>
  );
}
