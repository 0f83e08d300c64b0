import type { Moment } from "../game.ts";
import { close, shoot } from "./attack.ts";
import { build } from "./build.ts";
import { partsOf } from "./choice.ts";
import { waitingFor } from "./clock.ts";
import { character, keep } from "./deal.ts";
import { equip, unequip } from "./equipment.ts";
import { crownSuperstar } from "./fame.ts";
import { heal } from "./heal.ts";
import { sameItems } from "./lists.ts";
import { activate, loot } from "./loot.ts";
import { respawn, run } from "./movement.ts";
import { type Play, playOf, type Rule, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { use } from "./specials.ts";
import { done, dropFlag, give, passFlag } from "./teamwork.ts";
import { disarm } from "./trap.ts";
import { end, endTurn } from "./turn.ts";
import type { Action, ActionOf, Phase } from "./types.ts";

export const RULES: { [Type in Action["type"]]: Rule<ActionOf<Type>> } = {
  character,
  keep,
  respawn,
  disarm,
  equip,
  unequip,
  run,
  loot,
  activate,
  shoot,
  close,
  heal,
  build,
  use,
  give,
  "pass-flag": passFlag,
  "drop-flag": dropFlag,
  done,
  "end-turn": end,
};

const ALL_RULES: Rule<Action>[] = Object.values(RULES);
const ruleFor = (action: Action): Rule<Action> => RULES[action.type];

export function legalActions(context: SeatContext): Action[] {
  const actions: Action[] = [];
  if (!waitingFor(context.state).includes(context.seat)) return actions;
  for (const { phases, list } of ALL_RULES) {
    if (phases.includes(context.state.phase)) for (const action of list(context)) actions.push(action);
  }
  return actions;
}

const WRONG_MOMENT: Record<Phase, RefusalCode> = {
  "set-up": "setting-up",
  keep: "keep-first",
  respawn: "respawn-first",
  sign: "sign-first",
  turn: "not-asked",
  adjust: "not-your-turn",
  over: "match-over",
};

function untimely({ state, seat }: SeatContext, { phases }: Rule<Action>): RefusalCode | null {
  const { phase, active } = state;
  if (active !== null && !waitingFor(state).includes(seat))
    return seat === active ? "teammate-adjusting" : "not-your-turn";
  return phases.includes(phase) ? null : WRONG_MOMENT[phase];
}

/** The types whose optional fields may be left out. */
const DETAILED: Action["type"][] = ["loot", "build", "use", "give", "pass-flag"];

function fits(listed: Record<string, unknown>, posted: Record<string, unknown>): boolean {
  for (const key in posted) {
    const given = posted[key];
    const spelled = listed[key];
    if (given === spelled || given === undefined) continue;
    if (!(Array.isArray(given) && Array.isArray(spelled) && sameItems(given, spelled))) return false;
  }
  return true;
}

/** The legal action that a posted one stands for, or why there is none. */
export function judge(context: SeatContext, posted: Action): Action | RefusalCode {
  const rule = ruleFor(posted);
  const mistimed = untimely(context, rule);
  if (mistimed) return mistimed;
  if (!DETAILED.includes(posted.type)) return rule.refuse(context, posted) ?? posted;
  const fitting = rule.list(context).filter((listed) => fits(listed, posted));
  // A Loot that names no hex means the looter's own, if there is such a thing in it.
  const near = fitting.filter((listed) => listed.type !== "loot" || listed.from === undefined);
  const [meant, another] = near.length > 0 ? near : fitting;
  if (!meant) return rule.refuse(context, posted) ?? "no-such-action";
  return another ? "ambiguous-action" : meant;
}

export function perform(play: Play, action: Action): void {
  const { state, seat, me, here } = play;
  ruleFor(action).perform(play, action);
  // [B] A RELOAD on its own turn takes the turn to its End.
  if (!crownSuperstar(play) && here && me.at === null && state.active === seat) endTurn(play);
}

/** A route stops at a trap, and as soon as anything but the run itself happens. */
const endsRoute = ({ state, events }: Play): boolean => state.phase !== "turn" || events.at(-1)?.type !== "run";

/** Plays a posted action part by part. If any part that is reached is refused, so is the whole. */
export function carryOut(context: SeatContext, posted: Action, moment: Moment): Play | RefusalCode {
  const play = playOf(context, moment);
  for (const part of partsOf(posted)) {
    play.here = play.me.at ?? "";
    const action = judge(play, part);
    if (typeof action === "string") return action;
    perform(play, action);
    if (action.type === "run" && endsRoute(play)) break;
  }
  return play;
}
