import { cornerOf } from "../../rules/event/corners.ts";
import { currentTable } from "../../rules/event/fixture.ts";
import type { TableRuling } from "../../rules/event/types.ts";
import type { Game, Side } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import type { EventKeys } from "../../wire/event.ts";
import { matchAt } from "../addresses.ts";
import type { Env } from "../env.ts";
import { STAND_IN } from "../match/bots.ts";
import type { Match } from "../match/object.ts";
import type { Chair } from "../match/situation.ts";
import { type Outcome, passes, unwrap } from "../outcome.ts";
import type { Inheritance } from "../push/subscribers.ts";
import type { EventHeader, Table, TableRecord } from "./record.ts";

function chairOf({ teams, holders, referee }: EventHeader, team: number | null): Chair {
  if (team === null) return { holder: referee, bot: null };
  const { name, bot } = teams[team] ?? {};
  return bot ? { holder: null, bot, botName: name } : { holder: holders[team] ?? null, bot: null };
}

function chairsAt(header: EventHeader, table: Table): Record<string, Chair> {
  const { game, setup } = header;
  const rules = gameById(game) as Game;
  const teamOf = (side: Side | null): number | null => (side ? table[cornerOf(rules.sides(setup), side)] : null);
  return Object.fromEntries(rules.seats(setup).map(({ seat, side }) => [seat, chairOf(header, teamOf(side))]));
}

export async function reseatMatch(env: Env, header: EventHeader, table: Table): Promise<void> {
  await passes(matchAt<Match>(env, table.match as string).reseat(chairsAt(header, table)), "no-match");
}

/** Creates a table's match, started and with every seat taken. Doing so twice changes nothing. */
export function openMatch(env: Env, header: EventHeader, table: Table, inheritance: Inheritance): Promise<void> {
  const { game, setup, hostKey } = header;
  const id = table.match as string;
  const chairs = chairsAt(header, table);
  return unwrap(
    matchAt<Match>(env, id).create({
      id,
      game,
      setup,
      hostKey,
      chairs,
      seating: "invite",
      event: header.id,
      start: STAND_IN,
      inheritance,
    }),
  );
}

/** A match that is gone, or that was never made, has nothing to hear. */
export async function tellRuling(env: Env, match: string, ruling: TableRuling): Promise<void> {
  await passes(matchAt<Match>(env, match).rule(ruling), "no-match");
}

/** Passes a team's request on to the match that it is playing, if any. Its token works there too. */
export async function atItsTable(
  env: Env,
  tables: Table[],
  team: number,
  ask: (match: Match) => Promise<Outcome<void>>,
): Promise<void> {
  const table = currentTable(tables, team);
  if (table?.match) await passes(ask(matchAt<Match>(env, table.match)), "no-match");
}

export async function removeMatches(env: Env, keys: EventKeys, records: TableRecord[]): Promise<void> {
  const ids = records.flatMap(({ match, earlier }) => (match ? [match, ...earlier] : earlier));
  // A match that is already gone answers with a failure, which is as good.
  await Promise.all(ids.map((id) => matchAt<Match>(env, id).remove(keys.host, true)));
}
