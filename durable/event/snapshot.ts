import { AWAY, CORNERS, HOME } from "../../rules/event/corners.ts";
import { isReliedOn, teamsAt } from "../../rules/event/fixture.ts";
import { champions, standings } from "../../rules/event/standings.ts";
import type { Game } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import type { EventSnapshot, EventTable } from "../../wire/event.ts";
import type { Env } from "../env.ts";
import type { Age } from "../lifecycle.ts";
import { expiryOf } from "../lifecycle.ts";
import { forfeitTime, isThere } from "./advance.ts";
import {
  type EventHeader,
  type EventState,
  hasStarted,
  isUnopened,
  shownMatch,
  type Table,
  withStatus,
} from "./record.ts";

function shown(header: EventHeader, table: Table, index: number, tables: Table[], number?: number): EventTable {
  const { teams } = header;
  const { round, next, score, result, cut, cardboard, claimed, grounds } = table;
  const status = isUnopened(table) ? "open" : table.status;
  return {
    table: index,
    round,
    [HOME]: table[HOME],
    [AWAY]: table[AWAY],
    next,
    status,
    ready: status === "open" ? CORNERS.filter((side) => table.match || isThere(header, table, side)) : [],
    match: shownMatch(table),
    score,
    result,
    settleable: teamsAt(table).length === 2 && !isReliedOn(tables, table, teams),
    cleared: result ? null : (table.cleared ?? null),
    correction: table.correction?.result ?? null,
    number,
    cut,
    cardboard,
    since: table.stage?.since,
    forfeitAt: forfeitTime(header, table),
    claimed,
    grounds,
  };
}

/** An event is not idle while it waits for its start. */
export const ageOf = ({ timetable }: EventHeader, { time, finishedAt }: EventState): Age => ({
  time: Math.max(time, timetable.startsAt ?? 0),
  finishedAt,
});

/** The one exit for an event's state, built from an allow-list. */
export function snapshotOf(env: Env, header: EventHeader, state: EventState, tables: Table[]): EventSnapshot {
  const { id, name, game, setup, format, teams, draw, signUp, checkIn, cardboard, timetable, look, logo } = header;
  const rules = gameById(game) as Game;
  const ranked = standings(format, draw?.seeds ?? [], tables);
  const inRound: number[] = [];
  function numberOf({ round, status }: Table): number | undefined {
    if (status === "bye") return undefined;
    inRound[round] = (inRound[round] ?? 0) + 1;
    return inRound[round];
  }
  return {
    id,
    name,
    game,
    title: rules.title(setup),
    options: rules.publicOptions(setup) as EventSnapshot["options"],
    format,
    build: env.BUILD.id,
    version: state.version,
    status: !draw ? "gathering" : state.finishedAt === null ? "playing" : "finished",
    started: hasStarted(state.desks),
    rounds: format === "swiss" ? (draw?.rounds ?? header.rounds) : null,
    topCut: format === "swiss" ? header.topCut : null,
    signUp: header.stalled ? null : signUp,
    checkIn,
    cardboard,
    timetable,
    look,
    logo,
    teams: teams.map(({ name, bot, status, present, unapproved, replaced }) => ({
      name: unapproved ? "" : name,
      bot,
      status,
      present,
      replaced,
    })),
    seeds: draw?.seeds ?? withStatus(header),
    tables: tables.map((table, index) => shown(header, table, index, tables, numberOf(table))),
    standings: ranked,
    champions: champions(format, tables, ranked, withStatus(header, "withdrawn")),
    expiresAt: expiryOf(env, ageOf(header, state)),
  };
}
