import { AWAY, CORNERS, type Corner, otherCorner } from "./corners.ts";
import {
  type Entrant,
  type EventFormat,
  type Fixture,
  type Pairing,
  type Played,
  type Progress,
  SETTLED,
  type TableStatus,
} from "./types.ts";

export const UNPLAYED: Progress = { match: null, score: null, result: null };

export const isOver = ({ status }: Fixture): boolean => status === "finished" || status === "bye";

export const hasBegun = ({ match, cardboard }: Progress): boolean => Boolean(match || cardboard);

/** Whether giving this table other teams would lose anything. */
export const isPlayedAt = (table: Progress): boolean => hasBegun(table) || Boolean(table.result ?? table.claimed);

export const sendsOneOn = (format: EventFormat, { cut }: Fixture): boolean => format === "knockout" || cut === true;

export const teamsAt = (table: Pick<Fixture, Corner>): number[] => CORNERS.flatMap((side) => table[side] ?? []);

export const sideOf = (table: Fixture, team: number): Corner | undefined =>
  CORNERS.find((side) => table[side] === team);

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

/** Whom a knockout table sends on: null for nobody, and undefined while that is not known. */
export const goesOn = (table: Played): number | null | undefined =>
  isOver(table) ? (winnersAt(table)[0] ?? null) : undefined;

export const peopleAt = (table: Fixture, teams: Entrant[]): number[] =>
  teamsAt(table).filter((team) => !teams[team]?.bot);

/** The later tables of a knockout that have been started or settled on the strength of this one's result. */
export function builtOn<Table extends Played>(tables: Table[], { next }: Fixture): Table[] {
  const later = next === null ? undefined : tables[next];
  if (!later) return [];
  return isPlayedAt(later) ? [later, ...builtOn(tables, later)] : builtOn(tables, later);
}

/** Whether changing who goes on from here would undo what people did. Bots do not mind playing again. */
export const isReliedOn = (tables: Played[], table: Fixture, teams: Entrant[]): boolean =>
  builtOn(tables, table).some((later) => later.result?.reason === SETTLED || peopleAt(later, teams).length > 0);

/** A lead that the organiser overturned must not break a tie in the standings. It counts again if they restore it. */
export function withCountedScore(progress: Progress): Progress {
  const { score, result } = progress;
  if (!score || result?.reason !== SETTLED) return progress;
  const leader = CORNERS.find((side) => score[side] > score[otherCorner(side)]);
  return !leader || `${result.winners}` === leader ? progress : { ...progress, score: null };
}

/** Tables that send nobody on. Each opens as soon as its own two teams are free. */
export function league(pairings: readonly Pairing[], progress: readonly Progress[]): Played[] {
  const tables = pairings.map((pairing, index) => ({ ...pairing, ...(progress[index] ?? UNPLAYED) }));
  const busy = new Set(tables.filter((table) => hasBegun(table) && !table.result).flatMap(teamsAt));
  function statusOf(table: Pairing & Progress): TableStatus {
    if (table[AWAY] === null) return "bye";
    if (table.result) return "finished";
    if (hasBegun(table)) return "playing";
    const free = teamsAt(table).every((team) => !busy.has(team));
    for (const team of teamsAt(table)) busy.add(team);
    return free ? "open" : "waiting";
  }
  return tables.map((table) => ({ ...table, status: statusOf(table), next: null }));
}
