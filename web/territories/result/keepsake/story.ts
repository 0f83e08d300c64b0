import { type LogEvent, tell } from "../../../../rules/territories/events.ts";
import { perTeam, type Team } from "../../../../rules/territories/teams.ts";
import type { View } from "../../../../rules/territories/view.ts";
import { isServiceEvent } from "../../../../wire/snapshot.ts";
import type { Frame } from "../../../match/client.ts";
import { eventSentence } from "../../board/sentences.ts";
import type { Race } from "../../race.ts";

export interface Line {
  time: number;
  text: string;
  team?: Team;
  /** The team that this put alone in front, if another led before it or none had yet. */
  leader?: Team;
}

export interface Story {
  lines: Line[];
  /** At the start, at each change, and at the end. A later correction counts from the end. */
  scores: { time: number; of: Record<Team, number> }[];
}

/** The organiser's messages are left out, since they may hold a phone number or an answer. */
const TOLD: LogEvent["type"][] = [
  "started",
  "conquered",
  "failed",
  "played",
  "overturned",
  "corrected",
  "withdrawn",
  "bonus",
  "left",
  "came-back",
  "finished",
];

const ANYONE = { seats: [], host: false };

/** The match as anyone may read it, from each of its versions. */
export function storyOf(race: Race, frames: Frame<View, LogEvent>[]): Story {
  const { lines, scores }: Story = { lines: [], scores: [] };
  const end = race.view.finishedAt ?? Number.POSITIVE_INFINITY;
  let leader: Team | undefined;
  for (const { view, events } of frames) {
    const told = events.flatMap((event): Line[] => {
      if (isServiceEvent(event) || !TOLD.includes(event.type)) return [];
      // A name that was corrected later is told as it should have been.
      const now = "territory" in event && race.territory(event.territory);
      const text = eventSentence(race, { ...tell(event, ANYONE), ...(now && { name: now.name }) });
      return text ? [{ time: event.time, text, team: "team" in event ? event.team : undefined }] : [];
    });
    lines.push(...told);
    const of = perTeam(race.teams, (team) => view.teams[team].score);
    const last = scores.at(-1)?.of;
    if (!events[0] || (last && race.teams.every((team) => of[team] === last[team]))) continue;
    scores.push({ time: Math.min(events[0].time, end), of });
    const ahead = race.teams.find((team) => race.teams.every((other) => other === team || of[other] < of[team]));
    const turn = told.findLast(({ team }) => team) ?? told[0];
    if (ahead && ahead !== leader && turn) turn.leader = ahead;
    leader = ahead ?? leader;
  }
  const final = scores.at(-1);
  if (final && race.view.finishedAt) scores.push({ time: race.view.finishedAt, of: final.of });
  return { lines, scores };
}
