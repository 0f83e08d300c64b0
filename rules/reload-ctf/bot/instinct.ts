import { fightOf } from "../attack.ts";
import { type Place, placeAt } from "../board.ts";
import { CARDS } from "../cards.ts";
import { freeSpaces } from "../dice.ts";
import { carries, prizeOf } from "../flag.ts";
import { rivalTrapAt } from "../movement.ts";
import { marked, type SeatContext } from "../play.ts";
import { rivalsOf, teammateOf, teamOf } from "../seats.ts";
import type { Action, ActionOf, Hex, Seat } from "../types.ts";
import { CAREFUL, forecast } from "./forecast.ts";
import { kindOf } from "./moves.ts";
import { type Paths, pathsOf, type Reach } from "./paths.ts";
import { afterRuns, closeProspect, runsLeft, shotProspect } from "./prospects.ts";
import { attackWorth, best, CARD_WORTH, CRATE_WORTH, stakeOf, VILLAGE_WORTH } from "./worth.ts";

/** How a player without a search goes about the game. */
export interface Style {
  /** `hold` takes the flag and never captures it; `ignore` plays as if there were no flags. */
  flags: "capture" | "hold" | "ignore";
  /** Goes after its own stolen flag. */
  defends: boolean;
  heals: boolean;
}

export const SOUND: Style = { flags: "capture", defends: true, heals: true };

interface Mind extends SeatContext {
  style: Style;
  paths: Paths;
  stake: number;
  /** Where it is heading, and what each Run die toward there is worth. */
  goal: { at: Hex; pull: number };
}

/** A die left in the pool defends better than a low one in the line. */
const DIE = 0.5;
/** A fight is worth a detour beyond its fame: the loser has fewer dice to run with. */
const APPETITE = 1.7;

function goalOf(context: SeatContext, style: Style, paths: Paths): Mind["goal"] {
  const { board, state, seat } = context;
  const team = teamOf(seat);
  const home = board.hq[team];
  const whereIs = (other: Seat): Hex => state.characters[other].at ?? board.hq[teamOf(other)];
  const here = whereIs(seat);
  if (style.flags === "ignore") {
    return { at: whereIs(best(rivalsOf(seat), (rival) => -paths.dice(here, whereIs(rival))) ?? seat), pull: 0.7 };
  }
  if (carries(state, seat)) return { at: home, pull: 4 };
  const prize = state.flags[prizeOf(seat)].at;
  const lost = state.flags[team].at;
  const nearer = (at: Hex): boolean => paths.dice(here, at) <= paths.dice(whereIs(teammateOf(seat)), at) + 1;
  if (prize && (nearer(prize) || !state.flags[team].carrier)) return { at: prize, pull: 2 };
  if (lost && lost !== home && style.defends) return { at: lost, pull: 1.5 };
  // It falls back to take the flag over from its teammate.
  if (carries(state, teammateOf(seat)) && !state.flags[team].carrier) return { at: home, pull: 1.5 };
  // The thief must come home to capture, and the next flag will be there too.
  return { at: board.hq[prizeOf(seat)], pull: 0.9 };
}

function flagWorth({ board, state, seat, me, style, stake }: Mind, { place, dice }: Reach): number {
  if (style.flags === "ignore") return 0;
  const home = board.hq[teamOf(seat)];
  const spare = me.pool > dice;
  let worth = style.defends && place.at !== home && state.flags[teamOf(seat)].at === place.at ? stake : 0;
  if (spare && state.flags[prizeOf(seat)].at === place.at) worth += stake;
  if (spare && place.at === home && carries(state, seat)) worth += stake * 2;
  const teammate = teammateOf(seat);
  if (carries(state, teammate) && state.characters[teammate].at === place.at) {
    // A relay: what is left of these runs would carry the flag on.
    worth += place.at === home ? Number(spare) * stake : (runsLeft(me) - dice) * 4;
  }
  return worth;
}

function lootWorth({ setup, state, me }: Mind, place: Place): number {
  let worth = 0;
  if (freeSpaces(me, "loot") > 0) {
    for (const { at, stars } of state.crates) if (at === place.at) worth = Math.max(worth, CRATE_WORTH[stars] - DIE);
    if (state.beacons.includes(place.at)) worth += setup.fame.beacon * 0.6 - DIE;
  }
  if (place.terrain === "tower" && freeSpaces(me, "activate") > 0) worth += me.beacons * setup.fame.beacon * 0.9;
  return worth;
}

function fightWorth(mind: Mind, { place, dice }: Reach): number {
  const { state, seat, me, style } = mind;
  if (me.pool <= dice) return 0;
  const stake = style.defends ? mind.stake : 0;
  let most = 0;
  for (const rival of rivalsOf(seat)) {
    const target = state.characters[rival];
    const shot = shotProspect(mind, seat, me, place, rival);
    let worth = shot ? attackWorth(mind, seat, rival, shot, stake) : 0;
    if (target.at === place.at) {
      const close = attackWorth(mind, seat, rival, closeProspect(afterRuns(me, dice), target), stake);
      worth = Math.max(worth, close + (me.pool - dice > 1 ? worth / 2 : 0));
    }
    most = Math.max(most, worth);
  }
  return most;
}

function stopWorth(mind: Mind, reach: Reach): number {
  const { state, seat, me, goal, paths } = mind;
  const { place, dice } = reach;
  const deeds = me.pool > dice ? lootWorth(mind, place) + fightWorth(mind, reach) * APPETITE : 0;
  const trap = rivalTrapAt(state, seat, place.at) ? 2.5 : 0;
  return deeds + flagWorth(mind, reach) - trap - paths.dice(place.at, goal.at) * goal.pull - dice * 0.1;
}

function buildWorth(
  { setup, board, state, seat, here, goal, paths }: Mind,
  { what, piece, at }: ActionOf<"build">,
): number {
  if (what === "trap") {
    const guarding = placeAt(board, here).neighbours.includes(board.hq[teamOf(seat)]);
    return (guarding ? 2.7 : 1.8) + (state.characters[teammateOf(seat)].at === here ? setup.fame.spirit : 0) - DIE;
  }
  if (piece !== "wall" || !at) return -1;
  const open = paths.steps(placeAt(board, here)).filter(({ walled }) => !walled);
  const shortest = Math.min(...open.map(({ to }) => to.cost + paths.dice(to.at, goal.at)));
  return here !== goal.at && placeAt(board, at).cost + paths.dice(at, goal.at) + 1 < shortest ? 50 : -1;
}

function useWorth(mind: Mind, { card, at }: ActionOf<"use">): number {
  const { me, here, goal, paths } = mind;
  switch (CARDS[card].special?.kind) {
    case "heal":
      return mind.style.heals ? 80 : -1;
    case "blast":
      return 60;
    case "boost":
      return me.pool <= 2 && me.pool < freeSpaces(me, "run") && here !== goal.at ? 40 : -1;
    case "teleport":
      return at && carries(mind.state, mind.seat)
        ? (paths.dice(here, goal.at) - paths.dice(at, goal.at) - 1.5) * 40
        : -1;
    default:
      return -1;
  }
}

const stowing = ({ stow }: { stow?: keyof typeof CARDS }): number => (stow ? CARD_WORTH[stow] / 10 : 0);

/** What an action other than a Run is worth right here. From 40 up, it comes before any plan. */
function deedWorth(mind: Mind, action: Action): number {
  const { setup, board, state, seat, me, here, style } = mind;
  switch (action.type) {
    case "loot":
      if (action.what === "flag") return style.flags === "ignore" ? -1 : 70 - stowing(action);
      return (action.stars ? CRATE_WORTH[action.stars] : setup.fame.beacon * 0.6) - DIE;
    case "activate":
      if (here === board.hq[teamOf(seat)]) return style.flags === "capture" ? 75 : -1;
      return placeAt(board, here).terrain === "tower" ? me.beacons * setup.fame.beacon : VILLAGE_WORTH - DIE * 2;
    case "pass-flag":
      return !carries(state, seat) && (runsLeft(me) > 0 || here === board.hq[teamOf(seat)]) ? 70 - stowing(action) : -1;
    case "heal":
      // Healing oneself gives back the die that it takes.
      return style.heals ? (action.target === seat ? 78 : setup.fame.spirit + 2) : -1;
    case "shoot":
    case "close":
      return attackWorth(
        mind,
        seat,
        action.target,
        forecast(fightOf(mind, action), CAREFUL),
        style.defends ? mind.stake : 0,
      );
    case "build":
      return buildWorth(mind, action);
    case "use":
      return useWorth(mind, action);
    default:
      return -1;
  }
}

function respawnWorth(mind: Mind, at: Hex): number {
  const stops = mind.paths.within(at, runsLeft(mind.me));
  const trap = rivalTrapAt(mind.state, mind.seat, at) ? 2.5 : 0;
  return Math.max(...stops.map((reach) => stopWorth(mind, reach))) - trap;
}

/** Picks the best hex to stop on this turn, and does on the way what its spare dice allow. */
export function byInstinct(context: SeatContext, actions: Action[], style: Style): Action | undefined {
  const { setup, board, state, seat, me, here } = context;
  const paths = pathsOf(board, state.walls, teamOf(seat));
  const stake = style.flags === "ignore" ? 0 : stakeOf(context);
  const mind: Mind = { setup, board, state, seat, me, here, style, paths, stake, goal: goalOf(context, style, paths) };
  if (state.phase === "respawn")
    return best(actions, (one) => (one.type === "respawn" ? respawnWorth(mind, one.at) : 0));

  const deeds = actions.map((action) => ({ action, worth: deedWorth(mind, action) })).filter(({ worth }) => worth > 0);
  const urgent = best(deeds, ({ worth }) => worth);
  if (urgent && urgent.worth >= 40) return urgent.action;

  const dice = me.pool + Number(marked(context, "boost"));
  const runs = actions.some(({ type }) => type === "run") ? Math.min(dice, freeSpaces(me, "run")) : 0;
  const stop = best(paths.within(here, runs), (reach) => stopWorth(mind, reach));
  const run = actions.find((action) => action.type === "run" && action.to === stop?.first);
  // A close fight ends the dice, so it comes last, with what the other deeds leave.
  const brawl = best(deeds, ({ action, worth }) => (action.type === "close" ? worth : Number.NEGATIVE_INFINITY));
  const errand = best(deeds, ({ action, worth }) => (action.type === "close" ? Number.NEGATIVE_INFINITY : worth));
  if (run && stop) {
    const busyThere = fightWorth(mind, stop) + lootWorth(mind, stop.place) + flagWorth(mind, stop) > 0;
    return errand && errand.worth > 1 && dice > stop.dice + Number(busyThere) ? errand.action : run;
  }
  const first = errand && brawl && (dice < 2 || errand.worth < brawl.worth / 3) ? urgent : (errand ?? brawl);
  const aim = first?.action.type === "shoot" && actions.find((one) => one.type === "use" && kindOf(one) === "aim");
  return aim || first?.action;
}
