import { perform } from "../actions.ts";
import { fightOf } from "../attack.ts";
import { placeAt } from "../board.ts";
import { CARDS } from "../cards.ts";
import { assign, formLine, injure } from "../dice.ts";
import type { Special } from "../effects.ts";
import { capturedTwice, leaders } from "../fame.ts";
import { without } from "../lists.ts";
import { takeCrate } from "../loot.ts";
import { RELOAD_AT } from "../numbers.ts";
import { mark, type Play, playOf, type SeatContext, spend } from "../play.ts";
import { settleWounds } from "../reload.ts";
import { rivalsOf, teamOf } from "../seats.ts";
import { standDown } from "../turn.ts";
import type { Action, ActionOf, Attack, Seat } from "../types.ts";
import { CAREFUL, type Fate, forecast } from "./forecast.ts";
import { future, GEAR, outlook, TRAP, urgency } from "./outlook.ts";
import { CRATE_WORTH, INJURY_WORTH, VILLAGE_WORTH } from "./worth.ts";

/** Every die that the search has to roll shows a 3. */
const AVERAGE = { now: 0, random: (bound: number): number => Math.min(2, bound - 1) };

export const draft = (context: SeatContext): Play => playOf(context, AVERAGE);

/** The outlook if the turn ended here. */
export function standing(context: SeatContext): number {
  const play = draft(context);
  standDown(play.board, play.state, play.seat, play.me);
  return outlook(play);
}

function wounded(context: SeatContext, victim: Seat, by: Seat, injuries: number): number {
  const play = draft(context);
  settleWounds(play, [{ victim, by, injuries: injure(play.state.characters[victim], injuries) }]);
  return standing(play);
}

/** How the outlook changes from `before`, on average, when a victim meets a fate. */
function swing(context: SeatContext, before: number, victim: Seat, by: Seat, { reload, hurt, injuries }: Fate): number {
  const fatal = reload < 0.02 ? 0 : reload * (wounded(context, victim, by, RELOAD_AT) - before);
  // A rival's likely wounds are played out, as they slow its run and open it to the next attack.
  if (by === context.seat && hurt > 0.15) {
    return fatal + hurt * (wounded(context, victim, by, Math.round(injuries / hurt)) - before);
  }
  const wounds = hurt * context.setup.fame.injury + injuries * INJURY_WORTH * 1.3 * future(context);
  return fatal + (by === context.seat ? wounds : -wounds) * urgency(context);
}

function attack(play: Play, action: Attack): number {
  const { seat } = play;
  const { attacker, target } = forecast(fightOf(play, action), CAREFUL);
  assign(play, action.type === "close" ? "close" : action.card);
  spend(play, "aim");
  if (action.type === "close") {
    formLine(play.me);
    mark(play, "closed");
  }
  const before = standing(play);
  return swing(play, before, action.target, seat, target) + swing(play, before, seat, action.target, attacker);
}

function blast(play: Play, { card, at }: ActionOf<"use">, { dice, stun }: Special & { kind: "blast" }): number {
  play.me.backpack = without(play.me.backpack, card);
  const victims = rivalsOf(play.seat).filter((rival) => play.state.characters[rival].at === at);
  if (stun) for (const rival of victims) play.state.characters[rival].stunned = true;
  const before = standing(play);
  return victims.reduce((luck, rival) => {
    const { line, injuries } = play.state.characters[rival];
    const rolled = Math.min(dice, line.length);
    const hit = 1 - (5 / 6) ** rolled;
    const fatal = injuries === RELOAD_AT - 1;
    const fate = fatal ? { reload: hit, hurt: 0, injuries: 0 } : { reload: 0, hurt: hit, injuries: rolled / 6 };
    return luck + swing(play, before, rival, play.seat, fate);
  }, 0);
}

/** One time in three a trap injures. The outlook will count its removal as a gain, which this takes back. */
function springTrap(play: Play): number {
  const { setup, state, me } = play;
  state.traps = state.traps.filter(({ at }) => at !== me.at);
  const fame = (setup.fame.trap + setup.fame.injury + INJURY_WORTH) / 3;
  return -(fame + TRAP * future(play)) * urgency(play);
}

/** Making a capture must beat being about to, unless it ends the match with the rival ahead. */
function triumph(play: Play): number {
  const { setup, state, seat, events } = play;
  if (!events.some(({ type }) => type === "capture")) return 0;
  const premature = capturedTwice(state) && !leaders(state).includes(teamOf(seat));
  return premature ? 0 : setup.fame.capture * 0.8 * urgency(play);
}

/** Plays the certain part of an action, and gives what its chancy part adds to the outlook on average. */
export function attempt(play: Play, action: Action): number {
  const { state, me } = play;
  const special = action.type === "use" ? CARDS[action.card].special : undefined;
  const cards = GEAR * future(play) * urgency(play);
  if (action.type === "shoot" || action.type === "close") return attack(play, action);
  if (action.type === "use" && special?.kind === "blast") return blast(play, action, special);
  if (action.type === "loot" && action.stars) {
    takeCrate(play, action);
    return CRATE_WORTH[action.stars] * cards;
  }
  if (action.type === "activate" && placeAt(play.board, play.here).terrain === "village") {
    assign(play, "activate");
    return VILLAGE_WORTH * cards * (me.backpack.length > 3 ? 0.5 : 1);
  }
  perform(play, action);
  const luck = state.phase === "sign" ? springTrap(play) : triumph(play);
  if (state.phase !== "over") state.phase = "turn";
  play.here = me.at ?? "";
  return luck;
}
