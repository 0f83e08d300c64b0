import { placeAt } from "./board.ts";
import { canDraw, offerCards } from "./deck.ts";
import { assign, cannotAssign } from "./dice.ts";
import { cannotHoldFlag, stow, stowings } from "./equipment.ts";
import { score } from "./fame.ts";
import { capture, carries, moveFlag, prizeOf } from "./flag.ts";
import { kitOf } from "./kit.ts";
import { distinct, without } from "./lists.ts";
import { mark, marked, type Play, rule, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { teamOf } from "./seats.ts";
import type { ActionOf, Crate, Hex } from "./types.ts";

type Loot = ActionOf<"loot">;

function findsAt({ state }: SeatContext, at: Hex): Loot[] {
  const crates = state.crates.filter((crate) => crate.at === at).map(({ stars }) => stars);
  const finds = distinct(crates).map((stars): Loot => ({ type: "loot", what: "crate", stars }));
  if (state.beacons.includes(at)) finds.push({ type: "loot", what: "beacon" });
  return finds;
}

const crateFor = ({ state, here }: SeatContext, { from = here, stars }: Loot): Crate | undefined =>
  state.crates.find((crate) => crate.at === from && crate.stars === (stars ?? crate.stars));

function cannotReach(context: SeatContext, { what, from }: Loot): RefusalCode | null {
  if (from === undefined) return null;
  const adjacent = placeAt(context.board, context.here).neighbours.includes(from);
  if (what === "flag" || !adjacent || !kitOf(context.me).reach) return "out-of-reach";
  return marked(context, "reached") ? "once-a-turn" : null;
}

function nothingThere(context: SeatContext, action: Loot): RefusalCode | null {
  const { state, seat, here } = context;
  if (action.what === "crate") return crateFor(context, action) ? null : "nothing-to-loot";
  if (action.what === "beacon") return state.beacons.includes(action.from ?? here) ? null : "nothing-to-loot";
  return state.flags[prizeOf(seat)].at === here ? cannotHoldFlag(context, action.stow) : "nothing-to-loot";
}

function assignLoot(play: Play, { from }: Loot): void {
  assign(play, "loot");
  if (from) mark(play, "reached");
}

export function takeCrate(play: Play, action: Loot): void {
  const taken = crateFor(play, action);
  assignLoot(play, action);
  play.state.crates = play.state.crates.filter((crate) => crate !== taken);
}

export const loot = rule<"loot">({
  candidates(context) {
    const { board, state, seat, me, here } = context;
    const finds = findsAt(context, here);
    if (state.flags[prizeOf(seat)].at === here) {
      for (const stowing of stowings(context)) finds.push({ type: "loot", what: "flag", ...stowing });
    }
    for (const from of kitOf(me).reach ? placeAt(board, here).neighbours : []) {
      for (const find of findsAt(context, from)) finds.push({ ...find, from });
    }
    return finds;
  },
  refuse: (context, action) =>
    cannotReach(context, action) ?? nothingThere(context, action) ?? cannotAssign(context, "loot"),
  perform(play, action) {
    const { state, seat, me, events } = play;
    const at = action.from ?? play.here;
    if (action.stars) {
      takeCrate(play, action);
      events.push({ type: "crate", seat, at, stars: action.stars });
      if (offerCards(play, seat, action.stars, 2 + kitOf(me).crateDraw, 1)) state.phase = "keep";
    } else if (action.what === "beacon") {
      assignLoot(play, action);
      state.beacons = without(state.beacons, at);
      me.beacons++;
      events.push({ type: "beacon", seat, at });
    } else {
      assignLoot(play, action);
      if (action.stow) stow(play, seat, action.stow);
      moveFlag(play, prizeOf(seat), { carrier: seat });
      events.push({ type: "flag-taken", seat, flag: prizeOf(seat), at });
    }
  },
});

function nothingToActivate({ board, state, seat, me, here }: SeatContext): RefusalCode | null {
  const { terrain } = placeAt(board, here);
  if (terrain === "village") return canDraw(state, 1) ? null : "no-cards-left";
  if (terrain === "tower") return me.beacons > 0 ? null : "no-beacons";
  if (here !== board.hq[teamOf(seat)]) return "nothing-to-activate";
  return carries(state, seat) ? null : "no-flag";
}

export const activate = rule<"activate">({
  candidates: () => [{ type: "activate" }],
  refuse: (context) => nothingToActivate(context) ?? cannotAssign(context, "activate"),
  perform(play) {
    const { state, seat, me, events, here: at } = play;
    const { terrain } = placeAt(play.board, at);
    assign(play, "activate");
    if (terrain === "village") {
      events.push({ type: "village", seat, at });
      if (offerCards(play, seat, 1, 3, 2)) state.phase = "keep";
    } else if (terrain === "tower") {
      events.push({ type: "tower", seat, at, beacons: me.beacons });
      for (; me.beacons > 0; me.beacons--) score(play, teamOf(seat), "beacon");
    } else capture(play);
  },
});
