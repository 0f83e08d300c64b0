import { isBuiltOn, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { SETTLED } from "../../rules/event/types.ts";
import { TEAMS } from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import { newId } from "../keys.ts";
import { type Charter, CLEAR_DESK, type Desk, type Report, type Table, tablesOf } from "./record.ts";
import { type Caller, needOrganiser, needTeam } from "./rights.ts";

/** Bots that tie a knockout table play it again. After this many replays the one listed first goes on. */
const BOT_REPLAYS = 2;

const amend = (desks: Desk[], index: number, change: Partial<Desk>): Desk[] =>
  desks.map((desk, at) => (at === index ? { ...desk, ...change } : desk));

const cleared = ({ match, earlier }: Desk): Desk => ({ ...CLEAR_DESK, earlier: match ? [...earlier, match] : earlier });

export const isSettleable = (tables: Table[], table: Table): boolean =>
  teamsAt(table).length === 2 && !isBuiltOn(tables, table);

function checkSettleable(tables: Table[], table: Table): void {
  if (teamsAt(table).length < 2) throw refuse("table-not-open");
  if (isBuiltOn(tables, table)) throw refuse("result-stands");
}

function changeFor(charter: Charter, tables: Table[], caller: Caller, command: EventCommand): Partial<Desk> {
  if (command.type !== "ready") needOrganiser(caller);
  const table = tables[command.table];
  if (!table) throw refuse("no-table");
  switch (command.type) {
    case "ready": {
      const team = needTeam(caller);
      if (!sideOf(table, team)) throw refuse("not-your-table");
      if (table.match && command.ready) return {};
      if (table.status !== "open") throw refuse("table-not-open");
      return {
        ready: teamsAt(table).filter((other) => (other === team ? command.ready : table.ready.includes(other))),
      };
    }
    case "start":
      if (table.match) return {};
      if (table.status !== "open") throw refuse("table-not-open");
      return { ready: teamsAt(table) };
    case "settle": {
      const winners = TEAMS.filter((side) => command.winners.includes(side));
      if (table.result?.reason === SETTLED && `${table.result.winners}` === `${winners}`) return {};
      checkSettleable(tables, table);
      if (charter.format === "knockout" && winners.length > 1) throw refuse("one-goes-on");
      // The score of a match that was cut short must not break a tie in the standings.
      return { result: { winners, reason: SETTLED }, score: table.result ? table.score : null };
    }
    case "replay":
      if (table.match !== command.match) return {};
      checkSettleable(tables, table);
      return cleared(table);
  }
}

export const obey = (charter: Charter, desks: Desk[], caller: Caller, command: EventCommand): Desk[] =>
  amend(desks, command.table, changeFor(charter, tablesOf(charter, desks), caller, command));

/** A report counts once, since its version is then no longer news. The organiser's word outranks it. */
export function hear(charter: Charter, desks: Desk[], { match, version, score, result }: Report): Desk[] {
  const tables = tablesOf(charter, desks);
  const index = tables.findIndex((table) => table.match === match);
  const table = tables[index];
  if (!table || version <= (table.heard ?? -1)) return desks;
  if (table.result?.reason === SETTLED || isBuiltOn(tables, table)) return desks;
  return amend(desks, index, { heard: version, score, result });
}

function dueChange({ teams }: Charter, table: Table): Partial<Desk> | null {
  const people = teamsAt(table).filter((team) => !teams[team]?.bot);
  if (table.status === "open") {
    return people.every((team) => table.ready.includes(team)) ? { match: newId(), ready: [] } : null;
  }
  if (table.status === "tied" && people.length === 0) {
    if (table.earlier.length < BOT_REPLAYS) return cleared(table);
    const first = Math.min(...teamsAt(table));
    return { result: { winners: TEAMS.filter((side) => table[side] === first), reason: "seeding" } };
  }
  return table.ready.length > 0 ? { ready: [] } : null;
}

/** Does all that needs nobody's word: a table gets its match once the people due at it are there. */
export function advance(charter: Charter, desks: Desk[]): Desk[] {
  for (const [index, table] of tablesOf(charter, desks).entries()) {
    const change = dueChange(charter, table);
    if (change) return advance(charter, amend(desks, index, change));
  }
  return desks;
}
