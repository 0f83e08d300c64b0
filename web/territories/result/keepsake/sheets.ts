import { asText, csvFile } from "../../../../common/csv.ts";
import { placeOf } from "../../../../rules/ranking.ts";
import { bonusOf } from "../../../../rules/territories/territory.ts";
import { language } from "../../../shell/language.ts";
import type { Race } from "../../race.ts";
import { texts as gameTexts } from "../../texts.ts";
import { ROWS, tally } from "../summary.ts";
import { texts } from "./texts.ts";

const sheet = (rows: unknown[][]): string => `${csvFile(rows, language.value, { escapeFormulae: true })}\r\n`;

export function resultsCsv(race: Race): string {
  const { columns: t } = texts();
  const { view, ranking, territories } = race;
  return sheet([
    [t.place, t.team, t.points, t.bonus, t.territories, ...ROWS.map((row) => gameTexts().result[row])],
    ...ranking.flat().map((team) => {
      const numbers = tally(race, team);
      return [
        placeOf(ranking, team),
        asText(race.teamName(team)),
        view.teams[team].score,
        bonusOf(view, team),
        territories.filter(({ owner }) => owner === team).length,
        ...ROWS.map((row) => numbers[row]),
      ];
    }),
  ]);
}

export function territoriesCsv({ territories, teamName }: Race): string {
  const { columns: t } = texts();
  return sheet([
    [t.territory, t.points, t.owner],
    ...territories.map(({ name, points, owner }) => [asText(name), points, owner ? asText(teamName(owner)) : ""]),
  ]);
}
