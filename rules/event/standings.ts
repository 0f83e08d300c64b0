import { lead } from "../ranking.ts";
import { otherCorner } from "./corners.ts";
import { isOver, sendsOneOn, sideOf, teamsAt, winnersAt } from "./fixture.ts";
import type { EventFormat, Played, Standing } from "./types.ts";

export const POINTS = { won: 3, shared: 1 } as const;

type Tally = Omit<Standing, "rank">;

function tallyOf(team: number, tables: Played[], byeWins = false): Tally {
  const tally = { team, played: 0, won: 0, shared: 0, lost: 0, scored: 0, conceded: 0 };
  for (const table of tables) {
    const side = sideOf(table, team);
    if (!side || !(byeWins ? isOver(table) : table.status === "finished")) continue;
    const winners = winnersAt(table);
    tally.played++;
    tally[!winners.includes(team) ? "lost" : winners.length === 1 ? "won" : "shared"]++;
    tally.scored += table.score?.[side] ?? 0;
    tally.conceded += table.score?.[otherCorner(side)] ?? 0;
  }
  return { ...tally, points: tally.won * POINTS.won + tally.shared * POINTS.shared };
}

/** Points, then points among the teams that are level, then score difference, then score. */
function leagueMerit({ team, points, scored, conceded }: Tally, all: Map<number, Tally>, tables: Played[]): number[] {
  const between = tables.filter((table) => teamsAt(table).every((other) => all.get(other)?.points === points));
  return [points, tallyOf(team, between).points, scored - conceded, scored];
}

/** The round that a team has reached, and whether it is still in. */
function knockoutMerit({ team }: Tally, tables: Played[]): number[] {
  const last = tables.findLast((table) => sideOf(table, team));
  return last ? [last.round, Number(!isOver(last) || winnersAt(last).includes(team))] : [0, 0];
}

/** Teams that nothing separates stay in the order of the seeds. A top cut orders its teams, and gives no points. */
export function standings(format: EventFormat, seeds: number[], tables: Played[]): Standing[] {
  const isSwiss = format === "swiss";
  const own = new Map(seeds.map((team) => [team, [] as Played[]]));
  for (const table of tables) for (const team of table.cut ? [] : teamsAt(table)) own.get(team)?.push(table);
  const all = new Map([...own].map(([team, played]) => [team, tallyOf(team, played, isSwiss)]));
  const cut = tables.filter((table) => table.cut);
  const rows = [...all.values()].map((tally) => {
    const { team, points, scored, conceded } = tally;
    if (format === "knockout") return { tally, merit: knockoutMerit(tally, tables) };
    if (!isSwiss) return { tally, merit: leagueMerit(tally, all, tables) };
    const met = (own.get(team) ?? []).filter(isOver).flatMap(teamsAt);
    const rivals = met.reduce((sum, other) => sum + (other === team ? 0 : (all.get(other)?.points ?? 0)), 0);
    return {
      tally: { ...tally, rivals },
      merit: [...knockoutMerit(tally, cut), points, rivals, scored - conceded, scored],
    };
  });
  return rows
    .map(({ tally, merit }) => ({ rank: 1 + rows.filter((row) => lead(row.merit, merit) > 0).length, ...tally }))
    .sort((one, other) => one.rank - other.rank);
}

/** Nobody until every table is over, and never a team that has left. Without a final, the title can be shared. */
export function champions(format: EventFormat, tables: Played[], ranked: Standing[], left: number[] = []): number[] {
  const last = tables.at(-1);
  if (!last || !tables.every(isOver)) return [];
  if (sendsOneOn(format, last)) return winnersAt(last).filter((team) => !left.includes(team));
  const stayed = ranked.filter(({ team }) => !left.includes(team));
  return stayed.filter(({ rank, points }) => rank === stayed[0]?.rank && points > 0).map(({ team }) => team);
}
