import { pauseTurnClock, resumeTurnClock } from "./clock.ts";
import { cannotHoldFlag, freeHands, handCards, openAdjustment, stow, stowings } from "./equipment.ts";
import { carries, moveFlag, prizeOf, returnFlags } from "./flag.ts";
import { distinct, without } from "./lists.ts";
import { mark, marked, type Play, rule, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { teammateOf } from "./seats.ts";
import type { ActionOf, Mark, Seat } from "./types.ts";

function cannotHandOver(context: SeatContext, once: Mark): RefusalCode | null {
  if (context.state.characters[teammateOf(context.seat)].at !== context.here) return "teammate-not-here";
  return marked(context, once) ? "once-a-turn" : null;
}

/** [H] Asked only on public facts: a backpack with something in it, or a card to stow. */
function askTeammate(play: Play, seat: Seat): void {
  const { state } = play;
  const teammate = state.characters[seat];
  const [only, ...others] = handCards(teammate);
  if (freeHands(state, seat) < 0 && only && others.length === 0) stow(play, seat, only);
  if (teammate.backpack.length === 0 && freeHands(state, seat) >= 0) return;
  openAdjustment(teammate);
  state.phase = "adjust";
  pauseTurnClock(play);
}

export const passFlag = rule<"pass-flag">({
  candidates: (context) =>
    carries(context.state, teammateOf(context.seat))
      ? stowings(context).map((stowing) => ({ type: "pass-flag", ...stowing }))
      : [{ type: "pass-flag" }],
  refuse(context, action) {
    const { carrier } = context.state.flags[prizeOf(context.seat)];
    if (!carrier) return "no-flag";
    const refusal = cannotHandOver(context, "passed");
    if (refusal || carrier !== context.seat) return refusal ?? cannotHoldFlag(context, action.stow);
    return action.stow ? "teammate-chooses" : null;
  },
  perform(play, action) {
    const { state, seat } = play;
    const teammate = teammateOf(seat);
    const [from, to] = carries(state, seat) ? [seat, teammate] : [teammate, seat];
    if (action.stow) stow(play, seat, action.stow);
    mark(play, "passed");
    moveFlag(play, prizeOf(seat), { carrier: to });
    play.events.push({ type: "flag-passed", flag: prizeOf(seat), from, to });
    openAdjustment(play.me);
    askTeammate(play, teammate);
  },
});

export const done = rule<"done">({
  phases: ["adjust"],
  candidates: () => [{ type: "done" }],
  refuse: ({ state, seat }) => (freeHands(state, seat) < 0 ? "hands-full" : null),
  perform(play) {
    play.me.adjusting = null;
    play.state.phase = "turn";
    resumeTurnClock(play);
    play.events.push({ type: "done", seat: play.seat });
  },
});

export const dropFlag = rule<"drop-flag">({
  candidates: () => [{ type: "drop-flag" }],
  refuse(context) {
    if (!carries(context.state, context.seat)) return "no-flag";
    return marked(context, "dropped") ? "once-a-turn" : null;
  },
  perform(play) {
    const { seat, here: at } = play;
    mark(play, "dropped");
    moveFlag(play, prizeOf(seat), { at });
    play.events.push({ type: "flag-dropped", seat, flag: prizeOf(seat), at });
    returnFlags(play);
    openAdjustment(play.me);
  },
});

export const give = rule<"give">({
  candidates(context) {
    if (cannotHandOver(context, "gave")) return [];
    const cards = distinct(context.me.backpack).map((card): ActionOf<"give"> => ({ type: "give", card }));
    return [...cards, { type: "give", beacon: true }];
  },
  refuse(context, { card, beacon }) {
    const { backpack, beacons } = context.me;
    if (beacon && beacons === 0) return "no-beacons";
    const held = card ? backpack.includes(card) : backpack.length + beacons > 0;
    return cannotHandOver(context, "gave") ?? (held ? null : "not-in-backpack");
  },
  perform(play, { card }) {
    const { seat, me } = play;
    const to = teammateOf(seat);
    const teammate = play.state.characters[to];
    mark(play, "gave");
    if (card) {
      me.backpack = without(me.backpack, card);
      teammate.backpack = [...teammate.backpack, card];
    } else {
      me.beacons--;
      teammate.beacons++;
    }
    play.events.push({ type: "give", seat, to, what: card ? "card" : "beacon", card: card ?? null });
  },
});
