import { gameName } from "../../common/names.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import { language, localised } from "../shell/language.ts";
import { texts } from "./texts.ts";

export const teamName = ({ teams }: EventSnapshot, team: number | null): string => teams[team ?? -1]?.name ?? "";

/** With those that are yet to be paired. */
export const lastRound = ({ tables, rounds, topCut }: EventSnapshot): number =>
  tables.at(-1)?.cut || rounds === null ? (tables.at(-1)?.round ?? 1) : rounds + Math.log2(topCut ?? 1);

export const takesLateTeams = ({ started, status, tables, rounds }: EventSnapshot): boolean =>
  !started || (status === "playing" && (tables.at(-1)?.round ?? 0) < (rounds ?? 0));

/** Where a team stands that has no table. */
export function standingOf(event: EventSnapshot, team: number): string {
  const { status = "entered" } = event.teams[team] ?? {};
  const isLeftOut = status !== "entered" && status !== "withdrawn" && !takesLateTeams(event);
  return texts().you.standing[isLeftOut ? "leftOut" : status];
}

export function roundName(event: EventSnapshot, round: number): string {
  const t = texts();
  const isFinals = event.format === "knockout" || round > (event.rounds ?? Infinity);
  return (isFinals && t.lastRounds[lastRound(event) - round]) || t.round(round);
}

/** Tables have numbers where people must find them in a room. */
export const tableName = ({ format, cardboard, timetable }: EventSnapshot, table: EventTable): string =>
  table.number && (format === "swiss" || cardboard || table.cardboard || timetable.startsAt)
    ? texts().table(table.number)
    : "";

export const placeOf = (event: EventSnapshot, table: EventTable): string =>
  [roundName(event, table.round), tableName(event, table)].filter(Boolean).join(" · ");

export function eventFacts({ game, title, format, seeds }: EventSnapshot): string {
  const t = texts();
  return [
    gameName(game, language.value),
    localised(title),
    t.formats[format],
    seeds.length > 1 && t.teams(seeds.length),
  ]
    .filter(Boolean)
    .join(" · ");
}
