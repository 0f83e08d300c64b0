import { TEAMS, type Team } from "../game.ts";
import type { Fixture, Played, Progress } from "./types.ts";

export const UNPLAYED: Progress = { match: null, score: null, result: null };

export const isOver = ({ status }: Fixture): boolean => status === "finished" || status === "bye";

export const teamsAt = (table: Pick<Fixture, Team>): number[] => TEAMS.flatMap((side) => table[side] ?? []);

export const sideOf = (table: Fixture, team: number): Team | undefined => TEAMS.find((side) => table[side] === team);

/** Whoever won there, or had nobody to play. */
export function winnersAt(table: Played): number[] {
  if (table.status === "bye") return teamsAt(table);
  return table.status === "finished" ? (table.result?.winners.flatMap((side) => table[side] ?? []) ?? []) : [];
}

/** Where a team is playing, or else the next table that it is due at. */
export function currentTable<Table extends Fixture>(tables: Table[], team: number): Table | undefined {
  const ahead = tables.filter((table) => !isOver(table) && sideOf(table, team));
  return ahead.find(({ status }) => status === "playing") ?? ahead[0];
}

/** A knockout result stands for good once a later table has been started or settled on the strength of it. */
export function isBuiltOn(tables: Played[], { next }: Fixture): boolean {
  const later = next === null ? undefined : tables[next];
  return later !== undefined && (later.match !== null || later.result !== null || isBuiltOn(tables, later));
}
