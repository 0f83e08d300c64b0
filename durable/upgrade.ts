import type { Game } from "../rules/game.ts";
import { gameById } from "../rules/games.ts";

interface Stored {
  game: string;
  gameFormat?: number;
  setup: unknown;
}

function isOld(game: Game, format: number): boolean {
  if (format > game.format) throw new Error(`This build cannot open ${game.id} in format ${format}`);
  return format < game.format;
}

/** A match's or an event's header, with its setup in the game's present format. What is stored stays as it is. */
export function withUpgradedSetup<Header extends Stored>(header: Header): Header {
  const { setup, gameFormat: from = 1 } = header;
  const game = gameById(header.game) as Game;
  const upgraded = isOld(game, from) ? (game.upgradeSetup?.(setup as never, from) ?? setup) : setup;
  return { ...header, gameFormat: game.format, setup: upgraded };
}

export const upgradedState = (game: Game, state: unknown, from: number): unknown =>
  state !== null && isOld(game, from) ? (game.upgrade?.(state as never, from) ?? state) : state;
