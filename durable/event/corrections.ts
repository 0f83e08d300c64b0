import type { Corner } from "../../rules/event/corners.ts";
import { builtOn, goesOn, isReliedOn } from "../../rules/event/fixture.ts";
import { type Clearing, type Grounds, SETTLED, type TableRuling } from "../../rules/event/types.ts";
import { EMPTY_RECORD, type EventHeader, type Table, type TableRecord, tablesOf } from "./record.ts";

/** The record with nothing left of what was played at it. Its matches must still be told, and one day deleted. */
export const emptied = ({ match, earlier, untold, commands }: TableRecord): TableRecord => ({
  ...EMPTY_RECORD,
  earlier: match ? [...earlier, match] : earlier,
  untold,
  commands,
});

/** How one of this table's matches must end, unless it is still the players' to decide. */
export function rulingFor(record: TableRecord, match: string): TableRuling | null {
  if (match !== record.match) return { winners: [], reason: "annulled" };
  return record.result?.reason === SETTLED ? { winners: record.result.winners, reason: "ruling" } : null;
}

/** Notes that a match has yet to hear its ruling, in place of any earlier one that it has not heard. */
export function telling(record: TableRecord, match: string | null): TableRecord {
  const ruling = match && rulingFor(record, match);
  return match && ruling ? { ...record, untold: { ...record.untold, [match]: ruling } } : record;
}

/** Notes that a match has heard this ruling. A newer one, given meanwhile, is still to be told. */
export function told(record: TableRecord, match: string, ruling: TableRuling): TableRecord {
  const { [match]: due, ...untold } = record.untold ?? {};
  return JSON.stringify(due) === JSON.stringify(ruling) ? { ...record, untold } : record;
}

/** A result that no match gave, and that outranks the match's. */
export function settled(record: TableRecord, winners: Corner[], grounds?: Grounds): TableRecord {
  const played = record.correction ?? record;
  // The score of a match that was cut short must not break a tie in the standings.
  const score = played.result ? played.score : null;
  const result = { winners, reason: SETTLED };
  return telling({ ...record, result, score, grounds, correction: undefined, claimed: undefined }, record.match);
}

export const annulled = (record: TableRecord, cleared: Clearing): TableRecord =>
  telling({ ...emptied(record), cleared }, record.match);

/**
 * Changes one table. If another team then goes on from it, the later tables that were built on its result are cleared.
 * Where that would undo what people did, it takes `consent`, and gives null without.
 */
export function rewritten(
  header: EventHeader,
  records: TableRecord[],
  index: number,
  record: TableRecord,
  consent = false,
): TableRecord[] | null {
  const tables = tablesOf(header, records);
  const table = tables[index] as Table;
  const changed = records.with(index, record);
  if (goesOn(table) === goesOn(tablesOf(header, changed)[index] as Table)) return changed;
  if (!consent && isReliedOn(tables, table, header.teams)) return null;
  for (const later of builtOn(tables, table)) changed[tables.indexOf(later)] = annulled(later, "earlier-result");
  return changed;
}
