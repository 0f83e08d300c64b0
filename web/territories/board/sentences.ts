import type { LogEvent } from "../../../rules/territories/events.ts";
import type { Team } from "../../../rules/territories/teams.ts";
import { localised } from "../../shell/language.ts";
import { listed, span } from "../format.ts";
import type { Race } from "../race.ts";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";

/** "+5 points", or "−5 points". */
export const signedPoints = (points: number): string => (points < 0 ? "−" : "+") + texts().points(Math.abs(points));

export function doingSentence(race: Race, team: Team): string {
  const t = texts().doing;
  const { doing, heading, out } = race.view.teams[team];
  if (out) return t.out;
  if (heading) return t.travel(race.territory(heading)?.name ?? "");
  if (!doing) return race.view.ending || race.territories.every(({ owner }) => owner) ? t.waiting : t.idle;
  const place = race.territory(doing.territory)?.name ?? "";
  if (doing.steal && doing.stage !== "verdict") return doing.stage === "travel" ? t.steal(place) : t.stealing(place);
  return t[doing.stage](place);
}

/** How a team's own try came to nothing, if this event says that it did. */
export function setbackSentence(event: LogEvent): string | null {
  const t = texts().setback;
  if (event.type === "failed") return t[event.cause](localised(event.name));
  if (event.type === "missed") return t.missed;
  return event.type === "interrupted" ? t.interrupted(localised(event.name)) : null;
}

/** Null for an event that is not worth a line. */
export function eventSentence(race: Race, event: LogEvent): string | null {
  const { feed: t, claim } = texts();
  const team = "team" in event ? race.teamName(event.team) : "";
  const place = "name" in event && event.name ? localised(event.name) : "";
  switch (event.type) {
    case "started":
    case "paused":
    case "resumed":
    case "photo-deleted":
      return t[event.type];
    case "ending":
      return event.reason === "settled" ? t.lastSteals : t.ending;
    case "finished":
      if (event.reason === "annulled") return t.annulled;
      return t.finished(
        event.reason === "ruling" ? "ruling" : event.corrected ? "corrected" : "played",
        event.winners.map(race.teamName),
        race.many ? listed(event.winners.map(race.teamName)) : "",
      );
    case "claimed":
      return (event.again ? t.claimedAgain : t.claimed)(team, place);
    case "revealed":
    case "withdrawn":
    case "amended":
      return t[event.type](place);
    case "travelled":
    case "turned-back":
    case "began":
    case "interrupted":
    case "bar-lifted":
    case "hinted":
      return t[event.type](team, place);
    case "drew":
      return t.drew(team, event.card && localised(TRUMPS[event.card].name));
    case "judged":
      return t.judged(t.arbiters[event.by], event.success, team, place);
    case "overturned":
      return t.overturned(event.success, team, place);
    case "conquered":
      if (race.many && event.from) return t.stoleFrom(team, place, event.points, race.teamName(event.from));
      return (event.steal ? t.stole : t.conquered)(team, place, event.points);
    case "failed":
      return (
        (event.steal ? t.failedSteal : t.failed)(team, place) + (event.answer ? ` ${claim.typed(event.answer)}.` : "")
      );
    case "missed":
      return t.missed(team, place) + (event.answer ? ` ${claim.typed(event.answer)}.` : "");
    case "bonus":
      return (event.revoked ? t.bonusRevoked : t.bonus)(team, signedPoints(event.points), event.reason);
    case "played":
      return t.played(team, localised(TRUMPS[event.card].name), place);
    case "shuffled":
      return event.kept ? t.shuffled(localised(event.kept.name), event.replaced.length, event.atRandom) : t.idleShuffle;
    case "corrected":
      return t.corrected(place, event.owner && race.teamName(event.owner), event.locked);
    case "extended":
      return event.minutes < 0 ? t.shortened(span(-event.minutes)) : t.extended(span(event.minutes));
    case "message":
      return t.message(event.text);
    case "gallery":
      return t.gallery(event.open);
    case "closing":
      return t.closing(span(event.minutes < 1 ? event.minutes : Math.round(event.minutes)));
    case "came-back":
      return t.cameBack(team);
    case "left":
      return t.left(team, event.takenOut);
    case "chance-passed":
      return null;
  }
}
