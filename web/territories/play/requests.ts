import { printedCode } from "../../../rules/territories/codes.ts";
import type { Action, Command } from "../../../rules/territories/types.ts";
import { localised } from "../../shell/language.ts";
import { eventSentence, signedPoints } from "../board/sentences.ts";
import { type Client, happenings, isStep, type LoggedEvent, type Race, raceOf } from "../race.ts";
import { isForeign } from "../scan/link.ts";
import { texts } from "../texts.ts";
import { TRUMPS } from "../trumps.ts";

type Request = Action | Command;

interface Made {
  /** A command has none. */
  seat?: string;
  seen: number;
}

const territoryOf = (subject: Request | LoggedEvent): string | undefined =>
  "territory" in subject ? subject.territory : undefined;

/** The log still names a territory that has left play. */
function nameOf(race: Race, id: string | undefined): string {
  const known = race.territory(id) ?? race.view.reserve?.find((territory) => territory.id === id);
  const logged = happenings(race).find((event) => id && territoryOf(event) === id);
  return known?.name ?? (logged && "name" in logged && logged.name ? localised(logged.name) : texts().request.gone);
}

/** An action or a command in the words of whoever made it. */
export function describe(request: Request, match: Client): string {
  const race = raceOf(match);
  const { request: t, console: controls, result, hand, claim: verdicts } = texts();
  const place = nameOf(race, territoryOf(request) ?? (race.team ? race.view.teams[race.team].doing?.territory : ""));
  switch (request.type) {
    case "travel":
    case "begin":
    case "hint":
    case "keep":
    case "withdraw":
    case "correct":
      return t[request.type](place);
    case "amend":
      return t.correct(place);
    case "scan":
      return t.scan(printedCode(request.code));
    case "bonus":
      return t.bonus(race.teamName(request.team), signedPoints(request.points));
    case "revoke-bonus":
      return t.revokeBonus;
    case "cancel":
      return request.free ? t.cancel(place) : t.giveUp(place);
    case "report":
      return request.success ? t.claim(place) : t.giveUp(place);
    case "answer":
      return t.answer(request.text, place);
    case "play": {
      const trump = localised(TRUMPS[request.card].name);
      return request.territory ? t.play(trump, place) : hand.play(trump);
    }
    case "verdict": {
      const { claims, verdicts: settled, history } = race.view;
      const claim = [...claims, ...settled, ...history].find(({ id }) => id === request.claim);
      if (!claim) return request.success ? verdicts.accept : verdicts.reject;
      return t.verdict(request.success, race.teamName(claim.team), localised(claim.name));
    }
    case "pause":
    case "resume":
    case "end":
      return controls[request.type];
    case "extend":
      return controls.extend(request.minutes);
    case "message":
      return t.message(request.text);
    case "bring-back":
      return controls.bringBack(race.teamName(request.team));
    case "take-out":
      return controls.takeOut(race.teamName(request.team));
    case "gallery":
      return request.open ? result.openGallery : result.closeGallery;
  }
}

/** The reason, if this event put an end to what a team meant to do at a territory. */
function loss(race: Race, event: LoggedEvent, team: string, territory: string, code: string): string | undefined {
  const t = texts().lapse;
  const place = nameOf(race, territory);
  if (event.type === "shuffled") {
    return event.replaced.some((gone) => gone.territory === territory) ? t.shuffled(place) : undefined;
  }
  if (territoryOf(event) !== territory) return undefined;
  if (event.type === "conquered" && event.team !== team) return t.beaten(race.teamName(event.team), place);
  if (event.type === "played" && event.card === "shield") return t.shielded(place);
  if (event.type === "played" && event.card === "steal" && event.team !== team) {
    return code === "steal-on-contested" ? t.contested(race.teamName(event.team), place) : undefined;
  }
  if (event.type === "failed" && event.team === team && event.cause === "time") return t.time(place);
  const decided = ["withdrawn", "corrected", "overturned"].includes(event.type);
  return decided ? (eventSentence(race, event) ?? undefined) : undefined;
}

const stopsPlay = (event: LoggedEvent): boolean =>
  event.type === "finished" || (event.type === "ending" && event.reason !== "settled");

/** What another phone of the same team may have done first. */
const MOVES = ["travelled", "turned-back", "began", "claimed", "conquered", "failed", "played", "shuffled"];

/** Why a request lapsed. The server's code says only how things stand now, so the reason is looked for in the log. */
export function explain(request: Request, code: string, match: Client, { seat, seen }: Made): string | undefined {
  const race = raceOf(match);
  const t = texts().lapse;
  if (request.type === "scan" && code === "unknown-code" && isForeign(request.code)) return t.otherMatch;
  const log = happenings(race);
  const isOwn = (event: LoggedEvent): boolean => "team" in event && event.team === seat;
  // The first release queued a step without its territory.
  const setOff = log.findLast(
    (event) => event.version <= seen && isOwn(event) && ["travelled", "began"].includes(event.type),
  );
  const territory = territoryOf(request) ?? (isStep(request) && setOff ? territoryOf(setOff) : undefined);
  const gotThereFirst = (event: LoggedEvent): boolean =>
    request.type === "verdict"
      ? (event.type === "judged" || event.type === "overturned") && event.claim === request.claim
      : (code === "stale" || isStep(request)) && isOwn(event) && MOVES.includes(event.type);
  for (const event of log.filter(({ version }) => version > seen)) {
    const lost = seat && territory && loss(race, event, seat, territory, code);
    if (lost) return lost;
    // Waiting claims are still judged after play has stopped.
    if (seat && (request.type === "verdict" ? event.type === "finished" : stopsPlay(event))) return t.over;
    if (event.type === "left" && isOwn(event)) return t.out;
    if (gotThereFirst(event)) {
      return (request.type === "verdict" ? t.judged : t.meanwhile)(eventSentence(race, event) ?? "");
    }
  }
  return undefined;
}
