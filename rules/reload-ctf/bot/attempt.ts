import { perform } from "../actions.ts";
import { fightOf } from "../attack.ts";
import { placeAt } from "../board.ts";
import { CARDS } from "../cards.ts";
import { assign, formLine, injure } from "../dice.ts";
import type { Special } from "../effects.ts";
import { without } from "../lists.ts";
import { takeCrate } from "../loot.ts";
import { RELOAD_AT } from "../numbers.ts";
import { mark, type Play, type SeatContext, spend } from "../play.ts";
import { settleWounds } from "../reload.ts";
import { rivalsOf } from "../seats.ts";
import type { Action, ActionOf, Attack, Seat } from "../types.ts";
import { type Critic, draft } from "./critic.ts";
import { CAREFUL, type Fate, forecast } from "./forecast.ts";
import { future, TRAP, urgency } from "./outlook.ts";
import { INJURY_WORTH } from "./worth.ts";

function wounded(critic: Critic, context: SeatContext, victim: Seat, by: Seat, injuries: number): number {
  const play = draft(context);
  settleWounds(play, [{ victim, by, injuries: injure(play.state.characters[victim], injuries) }]);
  return critic.standing(play);
}

/** How the outlook changes from `before`, on average, when a victim meets a fate. */
function swing(
  critic: Critic,
  context: SeatContext,
  before: number,
  victim: Seat,
  by: Seat,
  { reload, hurt, injuries }: Fate,
): number {
  const fatal = reload < 0.02 ? 0 : reload * (wounded(critic, context, victim, by, RELOAD_AT) - before);
  // Likely wounds are played out, as they slow a run and open the way to the next attack.
  if (hurt > 0.15) {
    return fatal + hurt * (wounded(critic, context, victim, by, Math.round(injuries / hurt)) - before);
  }
  const wounds = hurt * context.setup.fame.injury + injuries * INJURY_WORTH * 1.3 * future(context);
  return fatal + (by === context.seat ? wounds : -wounds) * urgency(context);
}

function attack(critic: Critic, play: Play, action: Attack): number {
  const { seat } = play;
  const { attacker, target } = forecast(fightOf(play, action), CAREFUL);
  assign(play, action.type === "close" ? "close" : action.card);
  spend(play, "aim");
  if (action.type === "close") {
    formLine(play.me);
    mark(play, "closed");
  }
  const before = critic.standing(play);
  return (
    swing(critic, play, before, action.target, seat, target) +
    swing(critic, play, before, seat, action.target, attacker)
  );
}

function blast(
  critic: Critic,
  play: Play,
  { card, at }: ActionOf<"use">,
  { dice, stun }: Special & { kind: "blast" },
): number {
  play.me.backpack = without(play.me.backpack, card);
  const victims = rivalsOf(play.seat).filter((rival) => play.state.characters[rival].at === at);
  if (stun) for (const rival of victims) play.state.characters[rival].stunned = true;
  const before = critic.standing(play);
  return victims.reduce((luck, rival) => {
    const { line, injuries } = play.state.characters[rival];
    const rolled = Math.min(dice, line.length);
    const hit = 1 - (5 / 6) ** rolled;
    const fatal = injuries === RELOAD_AT - 1;
    const fate = fatal ? { reload: hit, hurt: 0, injuries: 0 } : { reload: 0, hurt: hit, injuries: rolled / 6 };
    return luck + swing(critic, play, before, rival, play.seat, fate);
  }, 0);
}

/** One time in three a trap injures. The outlook will count its removal as a gain, which this takes back. */
function springTrap(play: Play): number {
  const { setup, state, me } = play;
  state.traps = state.traps.filter(({ at }) => at !== me.at);
  const fame = (setup.fame.trap + setup.fame.injury + INJURY_WORTH) / 3;
  return -(fame + TRAP * future(play)) * urgency(play);
}

/** Plays the certain part of an action, and gives what its chancy part adds to the outlook on average. */
export function attempt(critic: Critic, play: Play, action: Action): number {
  const { state, me } = play;
  const special = action.type === "use" ? CARDS[action.card].special : undefined;
  if (action.type === "shoot" || action.type === "close") return attack(critic, play, action);
  if (action.type === "use" && special?.kind === "blast") return blast(critic, play, action, special);
  if (action.type === "loot" && action.stars) {
    takeCrate(play, action);
    return critic.draw(play, action.stars);
  }
  if (action.type === "activate" && placeAt(play.board, play.here).terrain === "village") {
    assign(play, "activate");
    return critic.draw(play, "village");
  }
  perform(play, action);
  const luck = state.phase === "sign" ? springTrap(play) : critic.triumph(play);
  if (state.phase !== "over") state.phase = "turn";
  play.here = me.at ?? "";
  return luck;
}
