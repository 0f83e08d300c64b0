import { AWAY, CORNERS, HOME } from "../../rules/event/corners.ts";
import { isReliedOn, teamsAt } from "../../rules/event/fixture.ts";
import { champions, standings } from "../../rules/event/standings.ts";
import type { Game } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import type { Env } from "../env.ts";
import { expiryOf } from "../lifecycle.ts";
import { type EventHeader, type EventState, isUnopened, shownMatch, type Table, tablesOf } from "./record.ts";

function shown({ teams }: EventHeader, table: Table, index: number, tables: Table[]): EventTable {
  const { round, next, score, result } = table;
  const status = isUnopened(table) ? "open" : table.status;
  const isThere = (team: number): boolean => Boolean(table.match || teams[team]?.bot) || table.ready.includes(team);
  return {
    table: index,
    round,
    [HOME]: table[HOME],
    [AWAY]: table[AWAY],
    next,
    status,
    ready: status === "open" ? CORNERS.filter((side) => isThere(table[side] as number)) : [],
    match: shownMatch(table),
    score,
    result,
    settleable: teamsAt(table).length === 2 && !isReliedOn(tables, table, teams),
    cleared: result ? null : (table.cleared ?? null),
    correction: table.correction?.result ?? null,
  };
}

/** The one exit for an event's state, built from an allow-list. */
export function snapshotOf(env: Env, header: EventHeader, state: EventState): EventSnapshot {
  const { id, name, game, setup, format, teams } = header;
  const tables = tablesOf(header, state.desks);
  const ranked = standings(format, teams.length, tables);
  return {
    id,
    name,
    game,
    title: (gameById(game) as Game).title(setup),
    format,
    build: env.BUILD.id,
    version: state.version,
    status: state.finishedAt === null ? "playing" : "finished",
    teams,
    tables: tables.map((table, index) => shown(header, table, index, tables)),
    standings: ranked,
    champions: champions(format, tables, ranked),
    expiresAt: expiryOf(env, state),
  };
}
