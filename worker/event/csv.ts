import { asText, csvFile } from "../../common/csv.ts";
import { matchPath } from "../../common/links.ts";
import { winnersAt } from "../../rules/event/fixture.ts";
import type { Language } from "../../rules/game.ts";
import type { EventSnapshot } from "../../wire/event.ts";

const sheet = (language: Language, rows: object[]): string => csvFile(rows, language, { escapeFormulae: true });

const nameOf = ({ teams }: EventSnapshot, team: number | null): string =>
  team === null ? "" : asText(teams[team]?.name ?? "");

export const standingsCsv = (event: EventSnapshot, language: Language): string =>
  sheet(
    language,
    event.standings.map((standing) => ({ ...standing, team: nameOf(event, standing.team) })),
  );

export const tablesCsv = (event: EventSnapshot, language: Language, base: string): string =>
  sheet(
    language,
    event.tables.map((table) => ({
      round: table.round,
      red: nameOf(event, table.red),
      blue: nameOf(event, table.blue),
      status: table.status,
      red_score: table.score?.red ?? "",
      blue_score: table.score?.blue ?? "",
      winners: (table.result ? winnersAt(table) : []).map((team) => nameOf(event, team)).join(" & "),
      reason: table.result?.reason ?? "",
      match: table.match ? new URL(matchPath(table.match), base).href : "",
    })),
  );
