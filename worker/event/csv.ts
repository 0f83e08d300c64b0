import Papa from "papaparse";
import { matchPath } from "../../common/links.ts";
import { winnersAt } from "../../rules/event/fixture.ts";
import type { EventSnapshot } from "../../wire/event.ts";

/** The byte order mark is what makes Excel read accents. */
const sheet = (rows: object[]): string => Papa.BYTE_ORDER_MARK + Papa.unparse(rows, { escapeFormulae: true });

/** A Portuguese Excel splits at semicolons, even inside our quotes, so what follows one could start a cell too. */
const nameOf = ({ teams }: EventSnapshot, team: number | null): string =>
  team === null ? "" : (teams[team]?.name ?? "").replace(/;(?=[\s"]*[=+\-@])/g, ";'");

export const standingsCsv = (event: EventSnapshot): string =>
  sheet(event.standings.map((standing) => ({ ...standing, team: nameOf(event, standing.team) })));

export const tablesCsv = (event: EventSnapshot, base: string): string =>
  sheet(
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
