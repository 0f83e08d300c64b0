import { fightOf } from "../attack.ts";
import { placeAt } from "../board.ts";
import { attempt } from "../bot/attempt.ts";
import { draft } from "../bot/critic.ts";
import { kindOf } from "../bot/moves.ts";
import { diceTo } from "../bot/race.ts";
import { cannotAssign } from "../dice.ts";
import { carries, prizeOf, whereIsFlag } from "../flag.ts";
import { exactOdds } from "../odds.ts";
import type { Play, SeatContext } from "../play.ts";
import { teammateOf, teamOf } from "../seats.ts";
import type { Action, Attack, Hex, Seat } from "../types.ts";
import type { Plan } from "./plan.ts";

/** The main thing that a plan is for, weightiest first. */
const KINDS = [
  "capture",
  "rescue",
  "stop",
  "steal",
  "relay",
  "attack",
  "tower",
  "blast",
  "hold",
  "home",
  "gear",
  "beacon",
  "chase",
  "escort",
  "advance",
  "heal",
  "fortify",
  "position",
  "rest",
  "spent",
] as const;

type Kind = (typeof KINDS)[number];
type Fighting = "stop" | "attack";
type Travelling = "home" | "chase" | "advance";

export type Purpose =
  /** `stop` is an attack on a carrier. The chances are of any injury and of a RELOAD, in the first of so many `attacks`. */
  | { kind: Fighting; target: Seat; hurt: number; reload: number; attacks: number }
  /** `dice` are the Runs still to go when the plan is over. */
  | { kind: Travelling; dice: number }
  | { kind: Exclude<Kind, Fighting | Travelling> };

const OF_EVENT: Partial<Record<string, Purpose>> = {
  capture: { kind: "capture" },
  "flag-returned": { kind: "rescue" },
  "flag-taken": { kind: "steal" },
  "flag-passed": { kind: "relay" },
  tower: { kind: "tower" },
  beacon: { kind: "beacon" },
  heal: { kind: "heal" },
  "trap-set": { kind: "fortify" },
  walls: { kind: "fortify" },
  hideout: { kind: "fortify" },
};

const isAttack = (action: Action): action is Attack => action.type === "shoot" || action.type === "close";

/** What an action with a roll or a draw is for, which no event has told yet. */
function ofGamble(play: Play, action: Action, plan: Action[]): Purpose | undefined {
  if (isAttack(action)) {
    const { target, of } = exactOdds(fightOf(play, action));
    const kind = carries(play.state, action.target) ? "stop" : "attack";
    const attacks = plan.filter((one) => isAttack(one) && one.target === action.target).length;
    const hurt = 1 - (target.injuries[0] ?? 0) / of;
    return { kind, target: action.target, hurt, reload: target.reload / of, attacks };
  }
  if (action.type === "use" && kindOf(action) === "blast") return { kind: "blast" };
  const searches = action.type === "activate" && placeAt(play.board, play.here).terrain === "village";
  return searches || (action.type === "loot" && action.stars) ? { kind: "gear" } : undefined;
}

function ofJourney(start: SeatContext, end: SeatContext): Purpose {
  const { board, state, seat } = end;
  const home = board.hq[teamOf(seat)];
  const left = (to: Hex): number => Math.ceil(diceTo(end, seat, to));
  const nears = (to: Hex): boolean => !start.here || diceTo(end, seat, to) < diceTo(start, seat, to);
  const [lost, prize] = [whereIsFlag(state, teamOf(seat)), whereIsFlag(state, prizeOf(seat))];
  if (carries(state, seat) && end.here === home && !cannotAssign(end, "activate")) return { kind: "hold" };
  if (end.here === start.here) return { kind: start.me.pool > 0 ? "rest" : "spent" };
  if (carries(state, seat)) return nears(home) ? { kind: "home", dice: left(home) } : { kind: "position" };
  if (lost !== home && nears(lost)) return { kind: "chase", dice: left(lost) };
  if (!nears(prize)) return { kind: "position" };
  return carries(state, teammateOf(seat)) ? { kind: "escort" } : { kind: "advance", dice: left(prize) };
}

/** An action of a plan, and where the character stands before it. */
export interface Step {
  action: Action;
  from: Hex | null;
  /** The plan's purpose is about this step. */
  main?: boolean;
}

export function explain(start: SeatContext, { critic, actions }: Plan): { steps: Step[]; purpose: Purpose } {
  const play = draft(start);
  const told = actions.map((action) => {
    const [from, earlier] = [play.me.at, play.events.length];
    const gamble = ofGamble(play, action, actions);
    attempt(critic, play, action);
    const purposes = [gamble, ...play.events.slice(earlier).map(({ type }) => OF_EVENT[type])];
    return { action, from, purposes };
  });
  const rank = (purpose: Purpose): number => KINDS.indexOf(purpose.kind);
  const purpose = told
    .flatMap(({ purposes }) => purposes)
    .reduce<Purpose>((top, one) => (one && rank(one) < rank(top) ? one : top), ofJourney(start, play));
  const main =
    told.find(({ purposes }) => purposes.includes(purpose)) ?? told.findLast(({ action }) => action.type === "run");
  return { steps: told.map((one) => ({ action: one.action, from: one.from, main: one === main })), purpose };
}
