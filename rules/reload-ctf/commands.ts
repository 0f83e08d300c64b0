import * as v from "valibot";
import type { Commands } from "../game.ts";
import type { LogEvent } from "./events.ts";
import { finish, leaders } from "./fame.ts";
import { contextOf, playOf } from "./play.ts";
import type { Command, Setup, State } from "./types.ts";

/** [H] The host can end a match at any moment. The teams are then compared as at any other end. */
export const commands: Commands<Setup, State, LogEvent, Command> = {
  schema: v.object({ type: v.literal("end", "This game has no such command.") }),
  allowed: (_setup, { result }, { host }) => (host && !result ? ["end"] : []),
  apply(setup, before, _end, moment) {
    const play = playOf(contextOf(setup, before, "red1"), moment);
    finish(play, leaders(before), "host");
    return { state: play.state, events: play.events };
  },
};
