import { CORNERS } from "../../rules/event/corners.ts";
import { peopleAt, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { SEEDING, SETTLED } from "../../rules/event/types.ts";
import { refuse } from "../../wire/errors.ts";
import { EVENT_LIMITS } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import { digest, newId } from "../keys.ts";
import { annulled, emptied, rewritten, telling } from "./desks.ts";
import { type Charter, type Desk, type Report, shownMatch, type Table, tablesOf } from "./record.ts";
import { type Caller, needOrganiser, needTeam } from "./rights.ts";

/** Bots that tie a knockout table play it again. After this many replays the one listed first goes on. */
const BOT_REPLAYS = 2;
const COMMANDS_KEPT = 32;

function withReadiness(desk: Desk, table: Table, team: number, isReady: boolean): Desk {
  if (!sideOf(table, team)) throw refuse("not-your-table");
  if (table.match && isReady) return desk;
  if (table.status !== "open") throw refuse("table-not-open");
  if (desk.ready.includes(team) === isReady) return desk;
  if (isReady) return { ...desk, ready: [...desk.ready, team] };
  // Each change is a row written, from a quota that every match on the site shares.
  const times = desk.takenBack?.[team] ?? 0;
  if (times >= EVENT_LIMITS.takeBacks) throw refuse("too-many-changes");
  const ready = desk.ready.filter((other) => other !== team);
  return { ...desk, ready, takenBack: { ...desk.takenBack, [team]: times + 1 } };
}

function commanded(charter: Charter, desk: Desk, table: Table, caller: Caller, command: EventCommand): Desk {
  switch (command.type) {
    case "ready":
      return withReadiness(desk, table, needTeam(caller), command.ready);
    case "start":
      if (table.match) return desk;
      if (table.status !== "open") throw refuse("table-not-open");
      return { ...desk, ready: teamsAt(table) };
    case "settle": {
      const winners = CORNERS.filter((side) => command.winners.includes(side));
      if (desk.result?.reason === SETTLED && `${desk.result.winners}` === `${winners}`) return desk;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      if (charter.format === "knockout" && winners.length > 1) throw refuse("one-goes-on");
      const played = desk.correction ?? desk;
      // The score of a match that was cut short must not break a tie in the standings.
      const score = played.result ? played.score : null;
      return telling({ ...desk, result: { winners, reason: SETTLED }, score, correction: undefined }, desk.match);
    }
    case "replay":
      if (command.match !== table.match && command.match !== shownMatch(table)) return desk;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      // A repeat of a command that quoted no match must not clear the one that is being created since.
      return table.result || command.match ? annulled(desk, "organiser") : desk;
  }
}

export function obey(charter: Charter, desks: Desk[], caller: Caller, command: EventCommand): Desk[] {
  if (command.type !== "ready") needOrganiser(caller);
  const [desk, table] = [desks[command.table], tablesOf(charter, desks)[command.table]];
  if (!desk || !table) throw refuse("no-table");
  // A repeat that comes after someone else's correction must not undo it.
  const mark = command.id ? digest(JSON.stringify([caller, command])).slice(0, 12) : null;
  if (mark && desk.commands?.includes(mark)) return desks;
  const done = commanded(charter, desk, table, caller, command);
  if (done === desk) return desks;
  const noted = mark ? { ...done, commands: [...(desk.commands ?? []), mark].slice(-COMMANDS_KEPT) } : done;
  const changed = rewritten(charter, desks, command.table, noted, "clearLater" in command && command.clearLater);
  if (!changed) throw refuse("result-stands");
  return changed;
}

/**
 * A report counts once, since its version is then no longer news, and the organiser's word outranks it. One
 * that would undo what people did at a later table is kept for the organiser to decide.
 */
function reported(charter: Charter, desks: Desk[], index: number, { version, score, result }: Report): Desk[] {
  const desk = desks[index] as Desk;
  if (version <= (desk.heard ?? -1)) return desks;
  if (desk.result?.reason === SETTLED) {
    const known = { ...desk, heard: desk.heard ?? version };
    // The ruling may have come before the match existed.
    return desks.with(index, result?.reason === "ruling" ? known : telling(known, desk.match));
  }
  if (desk.result?.reason === SEEDING && result?.winners.length !== 1) return desks;
  return (
    rewritten(charter, desks, index, { ...desk, heard: version, score, result, correction: undefined }) ??
    desks.with(index, { ...desk, heard: version, correction: { score, result } })
  );
}

/** A table whose match is deleted keeps its result, and without one is played again. */
export function hear(charter: Charter, desks: Desk[], report: Report): Desk[] {
  const { match, result, deleted } = report;
  const index = desks.findIndex((desk) => desk.match === match);
  if (index < 0) {
    // A match that was set aside before it existed is still being played.
    return desks.map((desk) => (desk.earlier.includes(match) && !result && !deleted ? telling(desk, match) : desk));
  }
  const heard = deleted && !result ? desks : reported(charter, desks, index, report);
  if (!deleted) return heard;
  const desk = heard[index] as Desk;
  return heard.with(index, desk.result ? { ...desk, deleted: true } : { ...emptied(desk), cleared: "deleted" });
}

function due({ teams }: Charter, desk: Desk, table: Table): Desk | null {
  const people = peopleAt(table, teams);
  if (table.status === "open") {
    return people.every((team) => desk.ready.includes(team)) ? { ...desk, match: newId(), ready: [] } : null;
  }
  if (table.status === "tied" && people.length === 0) {
    const { ties = 0 } = desk;
    if (ties < BOT_REPLAYS) return { ...emptied(desk), ties: ties + 1 };
    const first = Math.min(...teamsAt(table));
    return { ...desk, result: { winners: CORNERS.filter((side) => table[side] === first), reason: SEEDING } };
  }
  if (desk.correction) return { ...desk, ...desk.correction, correction: undefined };
  return desk.ready.length > 0 ? { ...desk, ready: [] } : null;
}

/** Does all that needs nobody's word: a table gets its match once the people due at it are there. */
export function advance(charter: Charter, desks: Desk[]): Desk[] {
  for (const [index, table] of tablesOf(charter, desks).entries()) {
    const desk = due(charter, desks[index] as Desk, table);
    const changed = desk && rewritten(charter, desks, index, desk);
    if (changed) return advance(charter, changed);
  }
  return desks;
}
