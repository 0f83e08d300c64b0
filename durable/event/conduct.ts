import { CORNERS } from "../../rules/event/corners.ts";
import { peopleAt, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { SEEDING, SETTLED } from "../../rules/event/types.ts";
import { refuse } from "../../wire/errors.ts";
import { EVENT_LIMITS } from "../../wire/event.ts";
import type { EventCommand } from "../../wire/event-requests.ts";
import { digest, newId } from "../keys.ts";
import type { Report } from "../match/report.ts";
import { isPlayedInMemory } from "./bots.ts";
import { annulled, emptied, rewritten, telling } from "./corrections.ts";
import { type EventHeader, shownMatch, type Table, type TableRecord, tablesOf } from "./record.ts";
import { type Caller, needOrganiser, needTeam } from "./rights.ts";

/** Bots that tie a knockout table play it again. After this many replays the one listed first goes on. */
const BOT_REPLAYS = 2;
const COMMANDS_KEPT = 32;

function withReadiness(record: TableRecord, table: Table, team: number, isReady: boolean): TableRecord {
  if (!sideOf(table, team)) throw refuse("not-your-table");
  if (table.match && isReady) return record;
  if (table.status !== "open") throw refuse("table-not-open");
  if (record.ready.includes(team) === isReady) return record;
  if (isReady) return { ...record, ready: [...record.ready, team] };
  // Each change is a row written, from a quota that every match on the site shares.
  const times = record.takenBack?.[team] ?? 0;
  if (times >= EVENT_LIMITS.takeBacks) throw refuse("too-many-changes");
  const ready = record.ready.filter((other) => other !== team);
  return { ...record, ready, takenBack: { ...record.takenBack, [team]: times + 1 } };
}

function commanded(
  header: EventHeader,
  record: TableRecord,
  table: Table,
  caller: Caller,
  command: EventCommand,
): TableRecord {
  switch (command.type) {
    case "ready":
      return withReadiness(record, table, needTeam(caller), command.ready);
    case "start":
      if (table.match) return record;
      if (table.status !== "open") throw refuse("table-not-open");
      return { ...record, ready: teamsAt(table) };
    case "settle": {
      const winners = CORNERS.filter((side) => command.winners.includes(side));
      if (record.result?.reason === SETTLED && `${record.result.winners}` === `${winners}`) return record;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      if (header.format === "knockout" && winners.length > 1) throw refuse("one-goes-on");
      const played = record.correction ?? record;
      // The score of a match that was cut short must not break a tie in the standings.
      const score = played.result ? played.score : null;
      return telling({ ...record, result: { winners, reason: SETTLED }, score, correction: undefined }, record.match);
    }
    case "replay":
      if (command.match !== table.match && command.match !== shownMatch(table)) return record;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      // A repeat of a command that quoted no match must not clear the one that is being created since.
      return table.result || command.match ? annulled(record, "organiser") : record;
  }
}

export function applyCommand(
  header: EventHeader,
  records: TableRecord[],
  caller: Caller,
  command: EventCommand,
): TableRecord[] {
  if (command.type !== "ready") needOrganiser(caller);
  const [record, table] = [records[command.table], tablesOf(header, records)[command.table]];
  if (!record || !table) throw refuse("no-table");
  // A repeat that comes after someone else's correction must not undo it.
  const mark = command.id ? digest(JSON.stringify([caller, command])).slice(0, 12) : null;
  if (mark && record.commands?.includes(mark)) return records;
  const done = commanded(header, record, table, caller, command);
  if (done === record) return records;
  const noted = mark ? { ...done, commands: [...(record.commands ?? []), mark].slice(-COMMANDS_KEPT) } : done;
  const changed = rewritten(header, records, command.table, noted, "clearLater" in command && command.clearLater);
  if (!changed) throw refuse("result-stands");
  return changed;
}

/**
 * A report counts once, since its version is then no longer news, and the organiser's word outranks it. One
 * that would undo what people did at a later table is kept for the organiser to decide.
 */
function reported(
  header: EventHeader,
  records: TableRecord[],
  index: number,
  { version, score, result }: Report,
): TableRecord[] {
  const record = records[index] as TableRecord;
  if (version <= (record.heard ?? -1)) return records;
  if (record.result?.reason === SETTLED) {
    const known = { ...record, heard: record.heard ?? version };
    // The ruling may have come before the match existed.
    return records.with(index, result?.reason === "ruling" ? known : telling(known, record.match));
  }
  if (record.result?.reason === SEEDING && result?.winners.length !== 1) return records;
  return (
    rewritten(header, records, index, { ...record, heard: version, score, result, correction: undefined }) ??
    records.with(index, { ...record, heard: version, correction: { score, result } })
  );
}

/** A table whose match is deleted keeps its result, and without one is played again. */
export function hear(header: EventHeader, records: TableRecord[], report: Report): TableRecord[] {
  const { match, result, deleted } = report;
  const index = records.findIndex((record) => record.match === match);
  if (index < 0) {
    // A match that was set aside before it existed is still being played.
    return records.map((record) =>
      record.earlier.includes(match) && !result && !deleted ? telling(record, match) : record,
    );
  }
  const heard = deleted && !result ? records : reported(header, records, index, report);
  if (!deleted) return heard;
  const record = heard[index] as TableRecord;
  return heard.with(index, record.result ? { ...record, deleted: true } : { ...emptied(record), cleared: "deleted" });
}

function due(header: EventHeader, record: TableRecord, table: Table): TableRecord | null {
  if (isPlayedInMemory(header, table)) return null;
  const people = peopleAt(table, header.teams);
  if (table.status === "open") {
    return people.every((team) => record.ready.includes(team)) ? { ...record, match: newId(), ready: [] } : null;
  }
  if (table.status === "tied" && people.length === 0) {
    const { ties = 0 } = record;
    if (ties < BOT_REPLAYS) return { ...emptied(record), ties: ties + 1 };
    const first = Math.min(...teamsAt(table));
    return { ...record, result: { winners: CORNERS.filter((side) => table[side] === first), reason: SEEDING } };
  }
  if (record.correction) return { ...record, ...record.correction, correction: undefined };
  return record.ready.length > 0 ? { ...record, ready: [] } : null;
}

/** Does all that needs nobody's word: a table gets its match once the people due at it are there. */
export function advance(header: EventHeader, records: TableRecord[]): TableRecord[] {
  for (const [index, table] of tablesOf(header, records).entries()) {
    const record = due(header, records[index] as TableRecord, table);
    const changed = record && rewritten(header, records, index, record);
    if (changed) return advance(header, changed);
  }
  return records;
}
