import type { Result, Text, Viewer } from "../game.ts";
import { isOfficial, isOfTeam } from "./rights.ts";
import type { Team } from "./teams.ts";
import type { Bonus, Card, Ending } from "./types.ts";

/** Events carry the name too, because a territory that was replaced or withdrawn is no longer in the view. */
export interface Named {
  territory: string;
  name: Text;
}

export type Failure = "gave-up" | "wrong-answer" | "time" | "rejected" | "shielded";
export type Arbiter = "rival" | "referee" | "host" | "clock";

/** `from` is the team that a Steal is against. Events stored in format 1 lack it. */
export type LogEvent =
  | { type: "started" }
  | ({ type: "revealed" } & Named)
  | { type: "drew"; team: Team; card: Card | null }
  | ({ type: "travelled"; team: Team } & Named)
  | ({ type: "turned-back"; team: Team } & Named)
  | ({ type: "began"; team: Team; steal: boolean; unverified: boolean } & Named)
  | ({ type: "hinted"; team: Team; minutes: number } & Named)
  | ({ type: "missed"; team: Team; answer: string | null } & Named)
  | ({ type: "claimed"; team: Team; claim: string; again?: true } & Named)
  | ({ type: "judged"; team: Team; claim: string; success: boolean; by: Arbiter } & Named)
  | ({ type: "overturned"; team: Team; claim: string; success: boolean } & Named)
  | ({ type: "conquered"; team: Team; steal: boolean; points: number; from?: Team } & Named)
  | ({ type: "failed"; team: Team; steal: boolean; cause: Failure; answer: string | null } & Named)
  | ({ type: "interrupted"; team: Team } & Named)
  | ({ type: "bar-lifted"; team: Team } & Named)
  | ({ type: "chance-passed"; team: Team } & Named)
  | ({ type: "played"; team: Team; card: Card; from?: Team } & Partial<Named>)
  | { type: "shuffled"; team: Team; kept: Named | null; replaced: Named[]; atRandom: boolean }
  | ({ type: "withdrawn" } & Partial<Named>)
  | ({ type: "corrected"; owner: Team | null; locked: boolean } & Named)
  | ({ type: "amended" } & Partial<Named>)
  | ({ type: "bonus" } & Bonus)
  | { type: "left"; team: Team; takenOut: boolean }
  | { type: "came-back"; team: Team }
  | { type: "paused" }
  | { type: "resumed" }
  | { type: "extended"; minutes: number }
  | { type: "message"; text: string }
  | { type: "gallery"; open: boolean }
  | { type: "photo-deleted" }
  | { type: "closing"; minutes: number }
  | { type: "ending"; reason: Ending }
  | ({ type: "finished"; corrected?: true } & Result<Team>);

type Teller<Event> = (event: Event, viewer: Viewer) => Event;

const toAll = <Event>(event: Event): Event => event;

/** Who may know each type of event. A new type does not compile until it is listed. */
const TELLERS: { [Type in LogEvent["type"]]: Teller<Extract<LogEvent, { type: Type }>> } = {
  drew: ({ type, team, card }, viewer) => ({ type, team, card: isOfTeam(viewer, team) ? card : null }),
  failed({ type, team, steal, cause, answer, territory, name }, viewer) {
    const mayRead = isOfTeam(viewer, team) || isOfficial(viewer);
    return { type, team, steal, cause, answer: mayRead ? answer : null, territory, name };
  },
  missed({ type, team, answer, territory, name }, viewer) {
    return { type, team, answer: isOfTeam(viewer, team) || isOfficial(viewer) ? answer : null, territory, name };
  },
  hinted: toAll,
  amended: toAll,
  bonus: toAll,
  started: toAll,
  revealed: toAll,
  travelled: toAll,
  "turned-back": toAll,
  began: toAll,
  claimed: toAll,
  judged: toAll,
  overturned: toAll,
  conquered: toAll,
  interrupted: toAll,
  "bar-lifted": toAll,
  "chance-passed": toAll,
  played: toAll,
  shuffled: toAll,
  withdrawn: toAll,
  corrected: toAll,
  left: toAll,
  "came-back": toAll,
  paused: toAll,
  resumed: toAll,
  extended: toAll,
  message: toAll,
  gallery: toAll,
  "photo-deleted": toAll,
  closing: toAll,
  ending: toAll,
  finished: toAll,
};

export const tell = (event: LogEvent, viewer: Viewer): LogEvent =>
  (TELLERS[event.type] as Teller<LogEvent>)(event, viewer);
