import { expose } from "comlink";
import type { BotLevel } from "../../../rules/game.ts";
import { PLAYERS } from "../../../rules/reload-ctf/bot/index.ts";
import { hint } from "../../../rules/reload-ctf/coach/hint.ts";
import { review } from "../../../rules/reload-ctf/coach/review.ts";
import type { Action, Seat, View } from "../../../rules/reload-ctf/types.ts";
import { seeded } from "../../../rules/seeded.ts";

const move = (level: BotLevel, view: View, seat: Seat, actions: Action[], seed: number): Action =>
  PLAYERS[level](view, seat, actions, seeded(seed));

const calls = { hint, review, move };
export type Calls = typeof calls;

expose(calls);
