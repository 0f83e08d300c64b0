import { AWAY, CORNERS, type Corner, HOME, otherCorner } from "../../rules/event/corners.ts";
import { hasBegun, sendsOneOn, sideOf, teamsAt } from "../../rules/event/fixture.ts";
import { type Grounds, type Score, SEEDING, SETTLED } from "../../rules/event/types.ts";
import { refuse } from "../../wire/errors.ts";
import { EVENT_LIMITS } from "../../wire/event.ts";
import type { EventCommand, TableCommand } from "../../wire/event-requests.ts";
import { digest } from "../keys.ts";
import type { Report } from "../match/report.ts";
import { annulled, emptied, rewritten, settled, telling } from "./corrections.ts";
import { managed } from "./entries.ts";
import { type Course, type EventHeader, shownMatch, type Table, type TableRecord, tablesOf } from "./record.ts";
import { type Caller, callerOf, needOrganiser, needTeam } from "./rights.ts";

const COMMANDS_KEPT = 32;

function needOpen({ roundAhead = Infinity }: EventHeader, { status, round }: Table): void {
  if (status !== "open") throw refuse(status === "waiting" && round >= roundAhead ? "too-early" : "table-not-open");
}

/** Each change is a row written, from a quota that every match on the site shares. */
function charged(record: TableRecord, team: number): TableRecord {
  const times = record.takenBack?.[team] ?? 0;
  if (times >= EVENT_LIMITS.takeBacks) throw refuse("too-many-changes");
  return { ...record, takenBack: { ...record.takenBack, [team]: times + 1 } };
}

function withReadiness(
  header: EventHeader,
  record: TableRecord,
  table: Table,
  team: number,
  isReady: boolean,
): TableRecord {
  if (!sideOf(table, team)) throw refuse("not-your-table");
  if (hasBegun(table) && isReady) return record;
  needOpen(header, table);
  if (record.ready.includes(team) === isReady) return record;
  if (isReady) return { ...record, ready: [...record.ready, team] };
  // Its rival is not there, or the table would have begun, so any score is its own.
  return { ...charged(record, team), ready: record.ready.filter((other) => other !== team), claimed: undefined };
}

const isSame = (one: Score | null | undefined, other: Score): boolean =>
  CORNERS.every((side) => one?.[side] === other[side]);

/** The organiser's score stands at once. A team's stands once its rival has given the same. */
function withScore(header: EventHeader, record: TableRecord, table: Table, caller: Caller, score: Score): TableRecord {
  const side = caller === "organiser" ? null : sideOf(table, caller);
  if (side === undefined) throw refuse("not-your-table");
  if (record.grounds && isSame(record.score, score)) return record;
  if (teamsAt(table).length < 2 || (side && (table.match || table.result))) throw refuse("table-not-open");
  if (side && !table.cardboard) needOpen(header, table);
  const winners: Corner[] = score[HOME] === score[AWAY] ? [...CORNERS] : [score[HOME] > score[AWAY] ? HOME : AWAY];
  if (winners.length > 1 && sendsOneOn(header.format, table)) throw refuse("one-goes-on");
  const stands = (grounds: Grounds): TableRecord => ({ ...settled(record, winners, grounds), score });
  if (!side) return stands("scored");
  if (isSame(record.claimed?.[otherCorner(side)], score)) return stands("agreed");
  if (isSame(record.claimed?.[side], score)) return record;
  const team = caller as number;
  const ready = [...new Set([...record.ready, team])];
  return { ...charged(record, team), ready, claimed: { ...record.claimed, [side]: score } };
}

function commanded(
  header: EventHeader,
  record: TableRecord,
  table: Table,
  caller: Caller,
  command: TableCommand,
): TableRecord {
  switch (command.type) {
    case "ready":
      return withReadiness(header, record, table, needTeam(caller), command.ready);
    case "start":
      if (hasBegun(table)) return record;
      needOpen(header, table);
      return command.cardboard ? { ...record, cardboard: true } : { ...record, ready: teamsAt(table) };
    case "score":
      return withScore(header, record, table, caller, command.score);
    case "settle": {
      const winners = CORNERS.filter((side) => command.winners.includes(side));
      if (record.result?.reason === SETTLED && `${record.result.winners}` === `${winners}`) return record;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      if (sendsOneOn(header.format, table) && winners.length > 1) throw refuse("one-goes-on");
      return settled(record, winners);
    }
    case "replay":
      if (command.match !== table.match && command.match !== shownMatch(table)) return record;
      if (teamsAt(table).length < 2) throw refuse("table-not-open");
      // A repeat of a command that quoted no match must not clear the one that is being created since.
      return table.result || command.match || table.cardboard ? annulled(record, "organiser") : record;
  }
}

function atTable(
  { header, records }: Course,
  caller: Caller,
  command: TableCommand,
  mark: string | null,
): TableRecord[] {
  if (command.type !== "ready" && command.type !== "score") needOrganiser(caller);
  const [record, table] = [records[command.table], tablesOf(header, records)[command.table]];
  if (!record || !table) throw refuse("no-table");
  if (mark && record.commands?.includes(mark)) return records;
  const done = commanded(header, record, table, caller, command);
  if (done === record) return records;
  const noted = mark ? { ...done, commands: [...(record.commands ?? []), mark].slice(-COMMANDS_KEPT) } : done;
  const changed = rewritten(header, records, command.table, noted, "clearLater" in command && command.clearLater);
  if (!changed) throw refuse("result-stands");
  return changed;
}

export function applyCommand(course: Course, token: string | null, command: EventCommand): Course {
  const caller = callerOf(course.header, token);
  // A repeat that comes after someone else's correction must not undo it.
  const mark = command.id ? digest(JSON.stringify([caller, command])).slice(0, 12) : null;
  if ("table" in command) return { ...course, records: atTable(course, caller, command, mark) };
  const { commands = [] } = course.header;
  if (mark && commands.includes(mark)) return course;
  const done = managed(course, caller, token as string, command);
  if (!mark || done === course) return done;
  return { ...done, header: { ...done.header, commands: [...commands, mark].slice(-4 * COMMANDS_KEPT) } };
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
