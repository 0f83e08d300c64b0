import type { Random } from "../../rules/game.ts";
import { carryOut, legalActions } from "../../rules/reload-ctf/actions.ts";
import { bot } from "../../rules/reload-ctf/bot/index.ts";
import { joined } from "../../rules/reload-ctf/choice.ts";
import { imagine } from "../../rules/reload-ctf/imagine.ts";
import type { SeatContext } from "../../rules/reload-ctf/play.ts";
import type { Action, Seat, View } from "../../rules/reload-ctf/types.ts";
import { view as viewOf } from "../../rules/reload-ctf/view.ts";
import { choicesFor, routesOf } from "../../web/reload-ctf/table/advice/choices.ts";
import type { Turn } from "../../web/reload-ctf/table/types.ts";
import type { Move } from "../../wire/requests.ts";
import type { Snapshot } from "../../wire/snapshot.ts";

/** What the Normal bot means to do from here, for as long as it only runs or stows. It looks ahead from the view alone. */
function planOf({ view, seat }: Turn, first: Action, random: Random): Action[] {
  const plan = [first];
  const moment = { now: 0, random };
  let context: SeatContext = imagine(view, seat);
  for (let next = first; next.type === first.type && (next.type === "run" || next.type === "unequip"); ) {
    const play = carryOut(context, next, moment);
    if (typeof play === "string" || play.events.length > 1) break;
    context = { ...play, here: play.me.at ?? "" };
    const seen = viewOf(play.setup, play.state, { seats: [seat], host: false });
    next = bot.choose({ view: seen, seat, actions: legalActions(context), level: "normal" }, moment);
    plan.push(next);
  }
  return plan;
}

/** The page's own button that does as much as these actions: a route as long to the same hex, or the same swap. */
function buttonFor(turn: Turn, plan: Action[]): Action[] | undefined {
  const last = plan.at(-1);
  const routes = routesOf(turn);
  const buttons =
    last?.type === "equip"
      ? choicesFor(turn, { kind: "card", card: last.card }, routes).map(({ actions }) => actions)
      : [(last?.type === "run" && routes.get(last.to)) || []];
  const gist = (actions: Action[]): string => JSON.stringify(actions.map((one) => (one.type === "run" ? "run" : one)));
  return buttons.find((actions) => gist(actions) === gist(plan));
}

/** A person who chooses as the Normal bot does presses the one button that covers most of what they mean to do. */
export function asThePageSends(move: Move, { view, actions }: Snapshot, random: Random): Move {
  const turn = { view: view as View, seat: move.seat as Seat, actions: actions[move.seat] as Action[] };
  for (const plan = planOf(turn, move.action as Action, random); plan.length > 1; plan.pop()) {
    const action = joined(buttonFor(turn, plan) ?? []);
    if (action) return { ...move, action };
  }
  return move;
}
