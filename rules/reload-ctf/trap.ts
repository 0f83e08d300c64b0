import { injure } from "./dice.ts";
import { score } from "./fame.ts";
import { without } from "./lists.ts";
import { rivalTrapAt } from "./movement.ts";
import { SIGNS } from "./numbers.ts";
import { mark, rule } from "./play.ts";
import { settleWounds } from "./reload.ts";
import { teamOf } from "./seats.ts";
import type { Sign } from "./types.ts";

export const BEATS: Record<Sign, Sign> = { rock: "scissors", paper: "rock", scissors: "paper" };

export const disarm = rule<"disarm">({
  phases: ["sign"],
  candidates: () => SIGNS.map((sign) => ({ type: "disarm", sign })),
  refuse: () => null,
  perform(play, { sign: picked }) {
    const { state, seat, me, here: at } = play;
    const trap = rivalTrapAt(state, seat, at);
    if (!trap) return;
    const { owner, sign } = trap;
    const outcome = picked === sign ? "tied" : BEATS[picked] === sign ? "won" : "lost";
    const injuries = outcome === "lost" ? injure(me, trap.injuries) : 0;
    play.revealed = true;
    state.phase = "turn";
    state.traps = without(state.traps, trap);
    play.events.push({ type: "trap-sprung", seat, owner, at, sign, picked, outcome, injuries });
    score(play, teamOf(outcome === "won" ? seat : owner), "trap");
    if (outcome === "tied") mark(play, "snared");
    settleWounds(play, [{ victim: seat, by: owner, injuries }]);
  },
});
