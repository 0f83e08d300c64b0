import type { Result, Text, Viewer } from "../game.ts";
import { isOfficial, isOfTeam } from "./rights.ts";
import type { Team } from "./teams.ts";
import type { Card, Ending } from "./types.ts";

/** Events carry the name too, because a territory that was replaced or withdrawn is no longer in the view. */
export interface Named {
  territory: string;
  name: Text;
}

export type Failure = "gave-up" | "wrong-answer" | "time" | "rejected" | "shielded";
export type Arbiter = "rival" | "referee" | "host" | "clock";

export type LogEvent =
  | { type: "started" }
  | ({ type: "revealed" } & Named)
  | { type: "drew"; team: Team; card: Card | null }
  | ({ type: "travelled"; team: Team } & Named)
  | ({ type: "turned-back"; team: Team } & Named)
  | ({ type: "began"; team: Team; steal: boolean; unverified: boolean } & Named)
  | ({ type: "claimed"; team: Team; claim: string; again?: true } & Named)
  | ({ type: "judged"; team: Team; claim: string; success: boolean; by: Arbiter } & Named)
  | ({ type: "overturned"; team: Team; claim: string; success: boolean } & Named)
  | ({ type: "conquered"; team: Team; steal: boolean; points: number } & Named)
  | ({ type: "failed"; team: Team; steal: boolean; cause: Failure; answer: string | null } & Named)
  | ({ type: "interrupted"; team: Team } & Named)
  | ({ type: "bar-lifted"; team: Team } & Named)
  | ({ type: "chance-passed"; team: Team } & Named)
  | ({ type: "played"; team: Team; card: Card } & Partial<Named>)
  | { type: "shuffled"; team: Team; kept: Named | null; replaced: Named[]; atRandom: boolean }
  | ({ type: "withdrawn" } & Partial<Named>)
  | ({ type: "corrected"; owner: Team | null; locked: boolean } & Named)
  | { type: "paused" }
  | { type: "resumed" }
  | { type: "extended"; minutes: number }
  | { type: "message"; text: string }
  | { type: "gallery"; open: boolean }
  | { type: "closing"; minutes: number }
  | { type: "ending"; reason: Ending }
  | ({ type: "finished"; corrected?: true } & Result<Team>);

/** Everyone is told of every event. Two fields are secret: the card drawn, and a wrong answer's text. */
export function tell(event: LogEvent, viewer: Viewer): LogEvent {
  if (event.type === "drew" && !isOfTeam(viewer, event.team)) return { ...event, card: null };
  if (event.type === "failed" && !isOfTeam(viewer, event.team) && !isOfficial(viewer)) {
    return { ...event, answer: null };
  }
  return event;
}
