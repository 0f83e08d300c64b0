import type { BotLevel, Game } from "../../rules/game.ts";
import { gameById } from "../../rules/games.ts";
import { refuse } from "../../wire/errors.ts";
import { parse } from "../../wire/requests.ts";
import { derivedToken, digest, newId } from "../keys.ts";
import type { Inheritance } from "../push/subscribers.ts";
import { STAND_IN } from "./bots.ts";
import { Log } from "./log.ts";
import type { OpenMatch } from "./open.ts";
import { type Chair, EMPTY_CHAIR, FORMAT, type Header, type Situation } from "./situation.ts";

/** What a match is made from. Creating the same id twice changes nothing. */
export interface Blueprint extends Omit<Header, "format"> {
  /** Who is already seated, as in a rematch or at an event's table. */
  chairs?: Record<string, Chair>;
  /** Start at once, with bots of this level in the empty seats. */
  start?: BotLevel;
  /** The push subscriptions of those who are seated. */
  inheritance?: Inheritance;
}

export function readOptions(id: string, options: unknown): { game: Game; setup: unknown } {
  const game = gameById(id);
  if (!game) throw refuse("unknown-game");
  if (Array.isArray(options)) throw refuse("bad-options", "They must be an object.");
  return { game, setup: parse(game.options, options, "bad-options") };
}

/** The setup as it is stored. `key` is any secret that lasts as long as the match, and `previous` what it replaces. */
export const completed = (game: Game, setup: unknown, key: string, previous: unknown = null): unknown =>
  game.complete?.(setup, previous, (label) => derivedToken(key, label)) ?? setup;

/** With whatever was corrected in play. */
export const currentSetup = ({ game, setup, situation: { state } }: OpenMatch): unknown =>
  (state !== null && game.current?.(setup, state)) || setup;

export function createLog(
  storage: DurableObjectStorage,
  { chairs = {}, start: _, inheritance: __, ...header }: Blueprint,
): Log {
  const game = gameById(header.game) as Game;
  const seats = game.seats(header.setup);
  const situation: Situation = {
    status: "lobby",
    chairs: Object.fromEntries(seats.map(({ seat }) => [seat, chairs[seat] ?? EMPTY_CHAIR])),
    state: null,
    undo: null,
    resigning: [],
    rematch: null,
    startedAt: null,
    finishedAt: null,
  };
  return Log.create(
    storage,
    { format: FORMAT, ...header, setup: completed(game, header.setup, header.hostKey), gameFormat: game.format },
    { version: 0, time: Date.now(), situation, events: [] },
  );
}

/** It is fixed, so that two requests at once make one match. */
export const rematchId = ({ header }: OpenMatch): string => newId(digest(`rematch:${header.id}:${header.hostKey}`));

/** The same options and tokens in the game's seating for a rematch. A lent seat stays lent, unless its player is the one who asks. */
export function rematchOf(match: OpenMatch, asking: string[]): Blueprint {
  const { format: _, ...header } = match.header;
  const chairs = match.seats.map(({ seat, rematchSeat }) => {
    const { holder, bot } = match.chair(seat);
    return [rematchSeat, { holder, bot: asking.includes(seat) ? null : bot }];
  });
  return {
    ...header,
    setup: currentSetup(match),
    id: rematchId(match),
    chairs: Object.fromEntries(chairs),
    start: STAND_IN,
  };
}
