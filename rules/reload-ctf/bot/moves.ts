import { RULES } from "../actions.ts";
import { placeAt } from "../board.ts";
import { demolitions } from "../build.ts";
import { CARDS } from "../cards.ts";
import { carries } from "../flag.ts";
import type { SeatContext } from "../play.ts";
import { rivalsOf, teammateOf, teamOf } from "../seats.ts";
import type { Action, ActionOf } from "../types.ts";
import { pathsOf } from "./paths.ts";
import { runsLeft } from "./prospects.ts";

/** One trap, the hideout, any demolition, and walls on the edges toward its own HQ or the nearest rival. */
function usefulBuilds(context: SeatContext): Action[] {
  const { board, state, seat, here } = context;
  const builds = RULES.build.list(context);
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

export const kindOf = ({ card }: ActionOf<"use">): string | undefined => CARDS[card].special?.kind;

/** Actions, other than a Run, that are worth planning a route around. */
export function deeds(context: SeatContext): Action[] {
  const { board, state, seat, me, here } = context;
  const shots = RULES.shoot.list(context);
  const together = state.characters[teammateOf(seat)].at === here;
  const cards = RULES.use.list(context).filter((use) => {
    const kind = kindOf(use);
    if (kind === "boost") return me.pool === 0;
    return kind === "blast" || (kind === "teleport" && carries(state, seat));
  });
  const breaches = state.walls.length > 0 && runsLeft(me) > 0 ? demolitions(context) : [];
  return [
    ...(placeAt(board, here).terrain === "village" ? [] : RULES.activate.list(context)),
    ...RULES.loot.list(context),
    ...RULES.heal.list(context),
    ...(together ? RULES["pass-flag"].list(context) : []),
    ...shots,
    ...RULES.close.list(context),
    ...cards,
    ...breaches.filter((breach) => breach.piece === "wall" && !RULES.build.refuse(context, breach)),
  ];
}

/** Small gains, for dice and cards that a plan leaves over. */
export const errands = (context: SeatContext): Action[] => [
  ...RULES.activate.list(context),
  ...usefulBuilds(context),
  ...RULES.use.list(context).filter((use) => ["aim", "boost", "demolish"].includes(kindOf(use) ?? "")),
];
