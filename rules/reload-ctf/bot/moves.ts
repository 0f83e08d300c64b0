import { perform, RULES } from "../actions.ts";
import { fightOf } from "../attack.ts";
import { placeAt } from "../board.ts";
import { CARDS } from "../cards.ts";
import { assign, formLine, injure } from "../dice.ts";
import { lastTurn } from "../fame.ts";
import { carries } from "../flag.ts";
import { without } from "../lists.ts";
import { RELOAD_AT } from "../numbers.ts";
import { mark, marked, type Play, playOf, type Scene, spend } from "../play.ts";
import { settleWounds } from "../reload.ts";
import { rivalsOf, teammateOf, teamOf } from "../seats.ts";
import { standDown } from "../turn.ts";
import type { Action, ActionOf, Attack, Seat } from "../types.ts";
import { type Fate, forecast } from "./forecast.ts";
import { outlook, W } from "./outlook.ts";
import { pathsOf } from "./paths.ts";
import { CRATE_WORTH, INJURY_WORTH, VILLAGE_WORTH } from "./worth.ts";

/** A likely position after an action, and how much better the action is on average than that position shows. */
export interface Result {
  scene: Scene;
  luck: number;
}

/** Every die that the search has to roll shows a 3. */
const AVERAGE = { now: 0, random: (bound: number): number => Math.min(2, bound - 1) };

const draft = (scene: Scene): Play => playOf({ ...scene, here: scene.me.at ?? "" }, AVERAGE);

/** The outlook if the turn ended here. */
export function standing(scene: Scene): number {
  const play = draft(scene);
  standDown(play.board, play.state, play.seat, play.me);
  return outlook(play);
}

const urgency = ({ state }: Scene): number => Math.sqrt(30 / (lastTurn(state) - state.turn + 6));
const future = (scene: Scene): number => Math.min(1, (lastTurn(scene.state) - scene.state.turn) / 8) * urgency(scene);

/** How the outlook changes, on average, when a victim meets a fate. */
function swing(scene: Scene, before: number, victim: Seat, by: Seat, fate: Fate): number {
  const wounds =
    fate.hurt * scene.setup.fame.injury * urgency(scene) + fate.injuries * INJURY_WORTH * W.inj * future(scene) * 1.3;
  const hurt = by === scene.seat ? wounds : -wounds;
  if (fate.reload < 0.02) return hurt;
  const play = draft(scene);
  play.state.characters[victim].injuries = RELOAD_AT;
  settleWounds(play, [{ victim, by, injuries: 1 }]);
  return hurt + fate.reload * (standing(play) - before);
}

function attack(scene: Scene, action: Attack): Result {
  const { seat } = scene;
  const odds = forecast(fightOf(scene, action));
  const play = draft(scene);
  assign(play, action.type === "close" ? "close" : action.card);
  spend(play, "aim");
  if (action.type === "close") {
    formLine(play.me);
    mark(play, "closed");
  }
  const before = standing(play);
  const luck =
    swing(play, before, action.target, seat, odds.target) + swing(play, before, seat, action.target, odds.attacker);
  return { scene: play, luck };
}

function blast(scene: Scene, { card, at }: ActionOf<"use">, dice: number): Result {
  const play = draft(scene);
  play.me.backpack = without(play.me.backpack, card);
  const before = standing(play);
  let luck = 0;
  for (const rival of rivalsOf(scene.seat)) {
    const victim = play.state.characters[rival];
    if (victim.at !== at) continue;
    const rolled = Math.min(dice, victim.line.length);
    const hit = 1 - (5 / 6) ** rolled;
    const fatal = victim.injuries === RELOAD_AT - 1;
    const fate = fatal ? { reload: hit, hurt: 0, injuries: 0 } : { reload: 0, hurt: hit, injuries: rolled / 6 };
    luck += swing(play, before, rival, scene.seat, fate) + (dice === 1 ? (carries(play.state, rival) ? 3 : 0.8) : 0);
  }
  return { scene: play, luck };
}

export function attempt(scene: Scene, action: Action): Result {
  if (action.type === "shoot" || action.type === "close") return attack(scene, action);
  const special = action.type === "use" ? CARDS[action.card].special : undefined;
  if (action.type === "use" && special?.kind === "blast") return blast(scene, action, special.dice);
  const play = draft(scene);
  const { state, me, here } = play;
  let luck = 0;
  if (action.type === "loot" && action.stars) {
    const crate = state.crates.find(({ at, stars }) => at === (action.from ?? here) && stars === action.stars);
    assign(play, "loot");
    state.crates = state.crates.filter((other) => other !== crate);
    if (action.from) mark(play, "reached");
    luck = CRATE_WORTH[action.stars] * W.gear * future(scene);
  } else if (action.type === "activate" && placeAt(play.board, here).terrain === "village") {
    assign(play, "activate");
    luck = VILLAGE_WORTH * W.gear * future(scene) * (me.backpack.length > 3 ? 0.5 : 1);
  } else perform(play, action);
  if (state.phase === "sign") {
    // One time in three it costs the rest of the route, and one in three an injury.
    luck -=
      (play.setup.fame.trap + play.setup.fame.injury + INJURY_WORTH) / 3 +
      (carries(state, play.seat) ? 2.5 : 1.2) +
      (me.injuries === RELOAD_AT - 1 ? 3 : 0);
    state.traps = state.traps.filter(({ at }) => at !== me.at);
    luck -= W.trap * future(scene);
  }
  if (state.phase !== "over") state.phase = "turn";
  return { scene: { ...play, here: me.at ?? "" }, luck };
}

/** Walls on the edges by which a rival would soonest come: to this hex, or through it to the flag or home. */
function usefulBuilds(scene: Scene): Action[] {
  const { board, state, seat, here } = scene;
  const builds = RULES.build.list(scene);
  if (builds.length === 0) return builds;
  const rival = rivalsOf(seat)[0];
  const paths = pathsOf(board, state.walls, teamOf(rival));
  const chasers = rivalsOf(seat).map((other) => state.characters[other].at ?? board.hq[teamOf(rival)]);
  const danger = (edge: string): number =>
    edge === board.hq[teamOf(seat)] ? 0 : Math.min(...chasers.map((at) => paths.dice(at, edge)));
  const open = placeAt(board, here).neighbours.filter((edge) => builds.some(({ edges }) => edges?.[0] === edge));
  const wanted = open.sort((a, b) => danger(a) - danger(b)).slice(0, 2);
  const walls = builds.findLast(({ edges }) => edges?.every((edge) => wanted.includes(edge)));
  const trap = builds.find(({ sign }) => sign);
  return builds.filter((build) => build === walls || build === trap || (!build.edges && !build.sign));
}

function usefulCards(scene: Scene): Action[] {
  const { me } = scene;
  return RULES.use.list(scene).filter(({ card }) => {
    const kind = CARDS[card].special?.kind;
    if (kind === "aim") return RULES.shoot.list(scene).length > 0;
    if (kind === "charge") return me.at !== null && RULES.build.list(scene).some(({ sign }) => sign);
    return kind !== "boost" || me.pool <= 1;
  });
}

/** The actions worth a look. Building is looked at only where `thorough`, as it multiplies the routes. */
export function promising(scene: Scene, thorough: boolean): Action[] {
  if (scene.state.phase === "respawn") return RULES.respawn.list(scene);
  if (scene.state.phase !== "turn") return [];
  const together = scene.state.characters[teammateOf(scene.seat)].at === scene.here;
  return [
    ...RULES.activate.list(scene),
    ...RULES.loot.list(scene),
    ...RULES.heal.list(scene),
    ...(together ? RULES["pass-flag"].list(scene) : []),
    ...RULES.shoot.list(scene),
    ...RULES.close.list(scene),
    ...usefulCards(scene),
    ...RULES.run.list(scene),
    ...(thorough ? usefulBuilds(scene) : []),
  ];
}
