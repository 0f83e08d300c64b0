import type { LogEvent } from "../../rules/territories/events.ts";
import type { Team } from "../../rules/territories/teams.ts";
import type { View } from "../../rules/territories/view.ts";
import { destinationOf, happenings, type LoggedEvent, type Race } from "./race.ts";

// With two teams everything concerns both. With more, these decide what reaches a team, and how loudly.

export type Mood = "triumph" | "setback" | "news";

interface Reader {
  team: Team;
  many: boolean;
  /** The view before the event, which still names the chooser of a Shuffle. */
  before: View;
}

/** How an event flashes on a team's phone, or null if it does not. All but news makes a sound. */
export function moodOf(event: LogEvent, { team, many, before }: Reader): Mood | null {
  const own = "team" in event && event.team === team;
  const news = own || !many ? "news" : null;
  switch (event.type) {
    case "conquered":
      return own ? "triumph" : event.from === team ? "setback" : news;
    case "failed": {
      const held = before.territories.some(({ id, owner }) => id === event.territory && owner === team);
      return own ? "setback" : held ? "news" : news;
    }
    case "interrupted":
      return own ? "setback" : null;
    case "missed":
      return own ? "setback" : null;
    case "came-back":
      return own ? "news" : null;
    case "played":
      return event.card === "shield" || event.card === "second-chance" ? news : null;
    case "shuffled":
      return before.shuffle?.chooser === team ? "news" : news;
    default:
      return event.type === "extended" || event.type === "closing" ? "news" : null;
  }
}

/** The small steps of play, of which twelve teams make several a minute. */
const STEPS = [
  "hinted",
  "missed",
  "drew",
  "travelled",
  "turned-back",
  "began",
  "claimed",
  "judged",
  "interrupted",
  "bar-lifted",
];

export function isWorthALine({ many, team, commanding }: Race, event: LogEvent): boolean {
  if (!many || !STEPS.includes(event.type)) return true;
  return ("team" in event && event.team === team) || (commanding && event.type === "judged");
}

const gains = (event: LogEvent, team: Team): boolean =>
  (event.type === "conquered" && event.team === team) || (event.type === "corrected" && event.owner === team);

/** Whether an organiser's decision did something to the reader's team, or to a territory that it has held. */
export function isAffected(race: Race, decision: LoggedEvent): boolean {
  const { many, team } = race;
  const territory = "territory" in decision && decision.territory;
  if (decision.type === "amended" && !territory) return false;
  if (!many || !team) return true;
  if (decision.type === "amended") return destinationOf(race, team) === territory;
  return happenings(race).some(
    (event) =>
      (event.version === decision.version && "team" in event && event.team === team) ||
      (event.version <= decision.version &&
        gains(event, team) &&
        "territory" in event &&
        event.territory === territory),
  );
}
