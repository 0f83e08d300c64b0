import { type BotSeats, type PlayedOut, playOut } from "../../rules/bots.ts";
import { type Corner, cornerOf, resultByCorner, scoreByCorner } from "../../rules/event/corners.ts";
import { peopleAt } from "../../rules/event/fixture.ts";
import { type Progress, usualRounds } from "../../rules/event/types.ts";
import type { BotLevel, Game, Result } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import { random } from "../random.ts";
import type { EventHeader, Table } from "./record.ts";

// A table of two bots starts by itself, so creating an event could spend much of a free day's quota. Past these
// limits, such tables are played out in memory, and keep a result but no match.
const MOST_MATCHES = 15;
const MOST_ROWS = 2500;

type Terms = Pick<EventHeader, "game" | "setup" | "format" | "teams" | "rounds">;

function played({ game: id, setup }: Terms, levelAt: (corner: Corner) => BotLevel): PlayedOut {
  const game = gameById(id) as Game;
  const sides = game.sides(setup);
  const bots: BotSeats = game
    .seats(setup)
    .flatMap(({ seat, side }) => (side ? [[seat, levelAt(cornerOf(sides, side))]] : []));
  return playOut(game, setup, bots, Date.now(), random);
}

/** A wait costs a version, an alarm and perhaps a report. At most one version in 16 begins a row, which is deleted one day. */
const rowsOf = ({ versions, waits }: PlayedOut): number => 3 * waits + versions / 8 + 20;

/** Whether this event's tables of bots would cost too much as matches, going by one trial. */
function hasManyBotTables(terms: Terms): boolean {
  const bots = terms.teams.filter(({ bot }) => bot).length;
  const swiss = Math.floor(bots / 2) * (terms.rounds ?? usualRounds(terms.teams.length));
  const tables = { knockout: bots - 1, "round-robin": (bots * (bots - 1)) / 2, swiss }[terms.format];
  return tables > MOST_MATCHES || (tables > 0 && tables * rowsOf(played(terms, () => "normal")) > MOST_ROWS);
}

/** Decides again whenever the bots or the game have changed. */
export function withBotsPlaced(header: EventHeader, before?: EventHeader): EventHeader {
  const termsOf = ({ teams, format, rounds }: EventHeader): string =>
    `${teams.filter(({ bot }) => bot).length} ${format} ${rounds}`;
  const isSame = before && before.setup === header.setup && termsOf(before) === termsOf(header);
  return isSame ? header : { ...header, botsInMemory: hasManyBotTables(header) };
}

export const isPlayedInMemory = ({ botsInMemory, teams }: EventHeader, table: Table): boolean =>
  botsInMemory === true && table.status === "open" && peopleAt(table, teams).length === 0;

export function playInMemory(
  header: EventHeader,
  table: Table,
): Pick<Progress, "score" | "result"> & { versions: number } {
  const { state, versions } = played(header, (corner) => header.teams[table[corner] as number]?.bot as BotLevel);
  const game = gameById(header.game) as Game;
  const sides = game.sides(header.setup);
  return {
    score: scoreByCorner(sides, game.score(header.setup, state)),
    result: resultByCorner(sides, game.result(state) as Result),
    versions,
  };
}
