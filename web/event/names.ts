import { gameName } from "../../common/names.ts";
import type { EventSnapshot } from "../../wire/event.ts";
import { language, localised } from "../shell/language.ts";
import { texts } from "./texts.ts";

export const teamName = ({ teams }: EventSnapshot, team: number | null): string => teams[team ?? -1]?.name ?? "";

export const lastRound = ({ tables }: EventSnapshot): number => tables.at(-1)?.round ?? 1;

export function roundName(event: EventSnapshot, round: number): string {
  const t = texts();
  return (event.format === "knockout" && t.lastRounds[lastRound(event) - round]) || t.round(round);
}

export function eventFacts({ game, title, format, teams }: EventSnapshot): string {
  const t = texts();
  return [gameName(game, language.value), localised(title), t.formats[format], t.teams(teams.length)].join(" · ");
}
