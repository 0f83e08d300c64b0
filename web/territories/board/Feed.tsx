import type { JSX } from "preact";
import { SideMark } from "../../../common/SideMark.tsx";
import { isServiceEvent, serviceSentence } from "../../match/serviceEvents.ts";
import { TrumpArt } from "../art/TrumpArt.tsx";
import { isWorthALine } from "../concerns.ts";
import { timeOfDay } from "../format.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { eventSentence } from "./sentences.ts";

const MOST_LINES = 200;
const HEADLINES = ["conquered", "played", "message", "finished"];

/** What has happened, newest first. */
export function Feed({ race }: { race: Race }): JSX.Element {
  const title = texts().panes.feed;
  const { log, snapshot } = race.match;
  // A room wants the race, not who was given which seat before it.
  const first = race.big ? log.value.findIndex(({ type }) => type === "match-started") : 0;
  const lines = [...log.value.entries()]
    .filter(([position, event]) => position >= first && (isServiceEvent(event) || isWorthALine(race, event)))
    .slice(-MOST_LINES)
    .reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard has to reach it
    <section class="tr-feed" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <ol>
        {lines.map(([position, event]) => {
          if (event.type === "match-started") return null;
          const sentence = isServiceEvent(event)
            ? serviceSentence(event, snapshot.value.seats)
            : eventSentence(race, event);
          return (
            sentence && (
              <li key={position} class={HEADLINES.includes(event.type) ? "headline" : ""}>
                <time>{timeOfDay(event.time)}</time>
                <span>{"team" in event && <SideMark side={event.team} />}</span>
                <span>{sentence}</span>
                {event.type === "played" && <TrumpArt card={event.card} />}
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}
