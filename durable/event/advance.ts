import { CORNERS, type Corner } from "../../rules/event/corners.ts";
import { isOver, peopleAt, teamsAt } from "../../rules/event/fixture.ts";
import { drawnOn } from "../../rules/event/swiss.ts";
import { firstRoundAhead, MINUTE_MS, timeOfRound } from "../../rules/event/timetable.ts";
import { SEEDING } from "../../rules/event/types.ts";
import { newId } from "../keys.ts";
import { isPlayedInMemory } from "./bots.ts";
import { emptied, rewritten, settled } from "./corrections.ts";
import { begun } from "./draw.ts";
import {
  type Course,
  EMPTY_RECORD,
  type EventHeader,
  type Table,
  type TableRecord,
  tablesOf,
  withStatus,
} from "./record.ts";

/** Bots that tie a knockout table play it again. After this many replays the one listed first goes on. */
const BOT_REPLAYS = 2;

/** A bot always is. */
export const isThere = ({ teams }: EventHeader, table: Table, side: Corner): boolean =>
  Boolean(teams[table[side] as number]?.bot) || table.ready.includes(table[side] as number);

/** When whoever has not come to an open table forfeits it. */
export function forfeitTime(header: EventHeader, table: Table): number | undefined {
  const { graceMinutes } = header.timetable;
  if (graceMinutes === null || table.status !== "open" || table.stage?.status !== "open") return undefined;
  return CORNERS.every((side) => isThere(header, table, side))
    ? undefined
    : table.stage.since + graceMinutes * MINUTE_MS;
}

function due(header: EventHeader, record: TableRecord, table: Table, now: number): TableRecord | null {
  const { status } = table;
  const staying = CORNERS.filter((side) => header.teams[table[side] ?? -1]?.status !== "withdrawn");
  if (!isOver(table) && teamsAt(table).length === 2 && staying.length < 2) return settled(record, staying, "withdrawn");
  if (isPlayedInMemory(header, table)) return null;
  const people = peopleAt(table, header.teams);
  if (status === "open" && people.every((team) => record.ready.includes(team)))
    return (header.cardboard || CORNERS.every((side) => record.claimed?.[side])) && people.length === 2
      ? { ...record, cardboard: true }
      : { ...record, match: newId(), ready: [], claimed: undefined };
  if ((forfeitTime(header, table) ?? Infinity) <= now)
    return settled(
      record,
      CORNERS.filter((side) => isThere(header, table, side)),
      "no-show",
    );
  if (status === "tied" && people.length === 0) {
    const { ties = 0 } = record;
    if (ties < BOT_REPLAYS) return { ...emptied(record), ties: ties + 1 };
    const first = header.order.find((team) => teamsAt(table).includes(team));
    return { ...record, result: { winners: CORNERS.filter((side) => table[side] === first), reason: SEEDING } };
  }
  const stage = status === "open" || status === "playing" ? status : undefined;
  if (record.stage?.status !== stage) return { ...record, stage: stage && { status: stage, since: now } };
  if (status !== "open" && record.ready.length > 0) return { ...record, ready: [] };
  return record.correction ? { ...record, ...record.correction, correction: undefined } : null;
}

/** Null if no table has anything due. */
function tablesAdvanced({ header, records }: Course, now: number): TableRecord[] | null {
  let changed: TableRecord[] | null = null;
  for (const [index, table] of tablesOf(header, records).entries()) {
    const before = records[index] as TableRecord;
    const record = due(header, before, table, now);
    if (!record) continue;
    changed ??= [...records];
    if (table.next === null || record.result === before.result) changed[index] = record;
    else {
      // Another team may go on from here, which changes the later tables.
      const rebuilt = rewritten(header, changed, index, record);
      if (rebuilt) return rebuilt;
    }
  }
  return changed?.some((record, index) => record !== records[index]) ? changed : null;
}

/** The next Swiss round, with a record for each table, and the rounds whose time has come. */
function drawnUpTo({ header: before, records }: Course, now: number): Course {
  let [header, kept] = [before, records];
  if (header.format === "swiss" && header.draw) {
    const draw = drawnOn(header.draw, records, withStatus(header, "withdrawn"), header.topCut);
    if (draw !== header.draw) {
      // A cut that is drawn again has new teams at its tables, but must still end and delete their old matches.
      kept = records.map((record, index) => (index < (header.draw?.pairings?.length ?? 0) ? record : emptied(record)));
      header = { ...header, draw };
    }
  }
  const tables = tablesOf(header, kept);
  const roundAhead = firstRoundAhead(header.timetable, tables.at(-1)?.round ?? 1, now);
  if (roundAhead !== header.roundAhead) header = { ...header, roundAhead };
  return { header, records: [...kept, ...tables.slice(kept.length).map(() => EMPTY_RECORD)] };
}

const beginsAt = ({ draw, stalled, timetable }: EventHeader): number =>
  draw || stalled ? Infinity : (timetable.startsAt ?? Infinity);

/** Does all that needs nobody's word: the draw at its time, each round, forfeits, and a match for teams that are there. */
export function advance(course: Course, now: number): Course {
  let next = course;
  if (beginsAt(course.header) <= now) {
    const attempt = begun(course.header);
    next = attempt.header.draw ? attempt : { ...course, header: { ...course.header, stalled: true } };
  }
  for (;;) {
    next = drawnUpTo(next, now);
    const records = tablesAdvanced(next, now);
    if (!records) return next;
    next = { ...next, records };
  }
}

/** When the clock alone will next give `advance` something to do. */
export function nextDeadline(header: EventHeader, tables: Table[]): number {
  const round = header.roundAhead && !header.stalled && timeOfRound(header.timetable, header.roundAhead);
  return Math.min(beginsAt(header), round || Infinity, ...tables.flatMap((table) => forfeitTime(header, table) ?? []));
}
