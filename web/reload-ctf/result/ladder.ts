import { yourSides } from "../../../common/names.ts";
import { BOT_LEVELS, type BotLevel } from "../../../rules/game.ts";
import type { Snapshot } from "../../../wire/snapshot.ts";

/** The level above the bots that this viewer's team has just beaten. A bot that stood in for a person does not count. */
export function nextLevel(snapshot: Pick<Snapshot, "seats" | "you" | "result" | "event">): BotLevel | undefined {
  const { seats, result, event } = snapshot;
  const [own, other] = yourSides(snapshot);
  if (event || !own || other || result?.winners.join() !== own) return undefined;
  const rivals = seats.filter(({ side }) => side !== own);
  if (rivals.some(({ name }) => name !== null)) return undefined;
  const beaten = Math.max(...rivals.map(({ bot }) => (bot ? BOT_LEVELS.indexOf(bot) : -1)));
  return beaten < 0 ? undefined : BOT_LEVELS[beaten + 1];
}
