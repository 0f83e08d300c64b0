import { lead } from "../ranking.ts";
import { otherCorner } from "./corners.ts";
import { isOver, sideOf, teamsAt, winnersAt } from "./fixture.ts";
import type { EventFormat, Played, Standing } from "./types.ts";

export const POINTS = { won: 3, shared: 1 } as const;

type Tally = Omit<Standing, "rank">;

function tallyOf(team: number, tables: Played[]): Tally {
  const tally = { team, played: 0, won: 0, shared: 0, lost: 0, scored: 0, conceded: 0 };
  for (const table of tables) {
    const side = sideOf(table, team);
    if (!side || table.status !== "finished") continue;
    const winners = winnersAt(table);
    tally.played++;
    tally[!winners.includes(team) ? "lost" : winners.length === 1 ? "won" : "shared"]++;
    tally.scored += table.score?.[side] ?? 0;
    tally.conceded += table.score?.[otherCorner(side)] ?? 0;
  }
  return { ...tally, points: tally.won * POINTS.won + tally.shared * POINTS.shared };
}

/** Points, then points among the teams that are level, then score difference, then score. */
function leagueMerit({ team, points, scored, conceded }: Tally, all: Tally[], tables: Played[]): number[] {
  const between = tables.filter((table) => teamsAt(table).every((other) => all[other]?.points === points));
  return [points, tallyOf(team, between).points, scored - conceded, scored];
}

/** The round that a team has reached, and whether it is still in. */
function knockoutMerit({ team }: Tally, _all: Tally[], tables: Played[]): number[] {
  const last = tables.filter((table) => sideOf(table, team)).at(-1) as Played;
  return [last.round, Number(!isOver(last) || winnersAt(last).includes(team))];
}

export function standings(format: EventFormat, teams: number, tables: Played[]): Standing[] {
  const tallies = Array.from({ length: teams }, (_, team) => tallyOf(team, tables));
  const meritOf = format === "knockout" ? knockoutMerit : leagueMerit;
  const rows = tallies.map((tally) => ({ tally, merit: meritOf(tally, tallies, tables) }));
  return rows
    .map(({ tally, merit }) => ({ rank: 1 + rows.filter((row) => lead(row.merit, merit) > 0).length, ...tally }))
    .sort((one, other) => one.rank - other.rank);
}

/** Nobody until every table is over. A round robin's title can be shared. */
export function champions(format: EventFormat, tables: Played[], ranked: Standing[]): number[] {
  if (!tables.every(isOver)) return [];
  if (format === "knockout") return winnersAt(tables.at(-1) as Played);
  return ranked.filter(({ rank, points }) => rank === 1 && points > 0).map(({ team }) => team);
}
