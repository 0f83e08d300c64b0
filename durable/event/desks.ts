import { builtOn, goesOn, isReliedOn } from "../../rules/event/fixture.ts";
import type { TableRuling } from "../../rules/event/types.ts";
import { type Clearing, SETTLED } from "../../rules/event/types.ts";
import { type Charter, CLEAR_DESK, type Desk, type Table, tablesOf } from "./record.ts";

/** The desk with nothing left of what was played at it. Its matches must still be told, and one day deleted. */
export const emptied = ({ match, earlier, untold, commands }: Desk): Desk => ({
  ...CLEAR_DESK,
  earlier: match ? [...earlier, match] : earlier,
  untold,
  commands,
});

/** How one of this table's matches must end, unless it is still the players' to decide. */
export function rulingFor(desk: Desk, match: string): TableRuling | null {
  if (match !== desk.match) return { winners: [], reason: "annulled" };
  return desk.result?.reason === SETTLED ? { winners: desk.result.winners, reason: "ruling" } : null;
}

/** Notes that a match has yet to hear its ruling, in place of any earlier one that it has not heard. */
export function telling(desk: Desk, match: string | null): Desk {
  const ruling = match && rulingFor(desk, match);
  return match && ruling ? { ...desk, untold: { ...desk.untold, [match]: ruling } } : desk;
}

/** Notes that a match has heard this ruling. A newer one, given meanwhile, is still to be told. */
export function told(desk: Desk, match: string, ruling: TableRuling): Desk {
  const { [match]: due, ...untold } = desk.untold ?? {};
  return JSON.stringify(due) === JSON.stringify(ruling) ? { ...desk, untold } : desk;
}

export const annulled = (desk: Desk, cleared: Clearing): Desk => telling({ ...emptied(desk), cleared }, desk.match);

/**
 * Changes one table. If another team then goes on from it, the later tables that were built on its result are cleared.
 * Where that would undo what people did, it takes `consent`, and gives null without.
 */
export function rewritten(charter: Charter, desks: Desk[], index: number, desk: Desk, consent = false): Desk[] | null {
  const tables = tablesOf(charter, desks);
  const table = tables[index] as Table;
  const changed = desks.with(index, desk);
  if (goesOn(table) === goesOn(tablesOf(charter, changed)[index] as Table)) return changed;
  if (!consent && isReliedOn(tables, table, charter.teams)) return null;
  for (const later of builtOn(tables, table)) changed[tables.indexOf(later)] = annulled(later, "earlier-result");
  return changed;
}
