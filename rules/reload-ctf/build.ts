import { isHq, placeAt, wallOn } from "./board.ts";
import { assign, cannotAssign } from "./dice.ts";
import { score } from "./fame.ts";
import { countOf, distinct, pairsOf } from "./lists.ts";
import { SIGNS, TRAPS_PER_SIGN, WALLS } from "./numbers.ts";
import { type Play, type Rule, type SeatContext, spend } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { rivalsOf, teammateOf, teamOf } from "./seats.ts";
import type { ActionOf, Hex, Hideout, Piece, Sign, Trap, Wall } from "./types.ts";

type Build = ActionOf<"build">;

export const rivalHere = ({ state, seat, here }: SeatContext): boolean =>
  rivalsOf(seat).some((rival) => state.characters[rival].at === here);

export function signsLeft({ state, seat }: SeatContext): Sign[] {
  const set = state.traps.filter(({ owner }) => owner === seat).map(({ sign }) => sign);
  return SIGNS.filter((sign) => countOf(set, sign) < TRAPS_PER_SIGN);
}

const wallsLeft = ({ state, seat }: SeatContext): number =>
  WALLS - state.walls.filter(({ owner }) => owner === seat).length;

/** The rival or neutral piece at a hex or, for a wall, on the edge toward it. */
export function hostilePiece(
  { state, seat, here }: SeatContext,
  piece: Piece,
  at: Hex,
): Wall | Trap | Hideout | undefined {
  const pieces: (Trap | Hideout)[] = piece === "trap" ? state.traps : state.hideouts;
  const found = piece === "wall" ? wallOn(state.walls, here, at) : pieces.find((other) => other.at === at);
  return found && (found.owner === null || teamOf(found.owner) !== teamOf(seat)) ? found : undefined;
}

/** [B] A demolished piece returns to its owner. */
export function demolish(play: Play, piece: Piece, at: Hex): void {
  const { state, seat } = play;
  const found = hostilePiece(play, piece, at);
  if (piece === "wall") state.walls = state.walls.filter((wall) => wall !== found);
  else if (piece === "trap") state.traps = state.traps.filter((trap) => trap !== found);
  else state.hideouts = state.hideouts.filter((hideout) => hideout !== found);
  play.events.push({ type: "demolish", seat, piece, at, owner: found?.owner ?? null });
}

export function demolitions(context: SeatContext): Build[] {
  const found = placeAt(context.board, context.here)
    .neighbours.filter((at) => hostilePiece(context, "wall", at))
    .map((at): Build => ({ type: "build", what: "demolish", piece: "wall", at }));
  if (hostilePiece(context, "hideout", context.here)) {
    found.push({ type: "build", what: "demolish", piece: "hideout", at: context.here });
  }
  return found;
}

/** [B] A hex holds one trap and one hideout. */
const isFree = (pieces: Hideout[], here: Hex): boolean => !pieces.some(({ at }) => at === here);

function cannotWall(context: SeatContext, edges: Hex[]): RefusalCode | null {
  const { board, state, here } = context;
  if (wallsLeft(context) < Math.max(1, edges.length)) return "no-pieces-left";
  if (edges.some((hex) => !board.places.has(hex))) return "no-such-hex";
  if (edges.some((hex) => !placeAt(board, here).neighbours.includes(hex))) return "not-adjacent";
  const taken = distinct(edges).length < edges.length || edges.some((hex) => wallOn(state.walls, here, hex));
  return taken ? "already-built" : null;
}

function cannotPlace(context: SeatContext, { what, sign, edges = [], piece, at }: Build): RefusalCode | null {
  const { board, state, here } = context;
  if (what === "demolish") {
    const fits = (one: Build): boolean => one.piece === (piece ?? one.piece) && one.at === (at ?? one.at);
    return demolitions(context).some(fits) ? null : "nothing-to-demolish";
  }
  if (isHq(board, here)) return "no-building-on-hq";
  if (what === "wall") return cannotWall(context, edges);
  if (what === "hideout") return isFree(state.hideouts, here) ? null : "already-built";
  if (!isFree(state.traps, here)) return "already-built";
  return signsLeft(context).some((left) => left === (sign ?? left)) ? null : "no-pieces-left";
}

const cannotBuild = (context: SeatContext): RefusalCode | null =>
  cannotAssign(context, "build") ?? (rivalHere(context) ? "rival-here" : null);

function wallings(context: SeatContext): Build[] {
  const { board, state, here } = context;
  const left = wallsLeft(context);
  const open = left > 0 ? placeAt(board, here).neighbours.filter((hex) => !wallOn(state.walls, here, hex)) : [];
  const choices = [...open.map((hex) => [hex]), ...(left > 1 ? pairsOf(open) : [])];
  return choices.map((edges) => ({ type: "build", what: "wall", edges }));
}

export const build: Rule<Build> = {
  phases: ["turn"],
  list(context) {
    if (cannotBuild(context)) return [];
    if (isHq(context.board, context.here)) return demolitions(context);
    const builds: Build[] = [];
    for (const sign of isFree(context.state.traps, context.here) ? signsLeft(context) : []) {
      builds.push({ type: "build", what: "trap", sign });
    }
    if (isFree(context.state.hideouts, context.here)) builds.push({ type: "build", what: "hideout" });
    builds.push(...wallings(context), ...demolitions(context));
    return builds;
  },
  refuse: (context, action) => cannotBuild(context) ?? cannotPlace(context, action),
  perform(play, { what, sign, edges, piece, at }) {
    const { state, seat, here, events } = play;
    assign(play, "build");
    if (sign) {
      state.traps = [...state.traps, { at: here, owner: seat, sign, injuries: spend(play, "charge") ? 2 : 1 }];
      events.push({ type: "trap-set", seat, at: here, sign });
      if (state.characters[teammateOf(seat)].at === here) score(play, teamOf(seat), "spirit");
    } else if (edges) {
      state.walls = [...state.walls, ...edges.map((hex): Wall => ({ between: [here, hex], owner: seat }))];
      events.push({ type: "walls", seat, at: here, edges });
    } else if (what === "hideout") {
      const from = state.hideouts.find(({ owner }) => owner === seat)?.at ?? null;
      state.hideouts = [...state.hideouts.filter(({ owner }) => owner !== seat), { at: here, owner: seat }];
      events.push({ type: "hideout", seat, at: here, from });
    } else if (piece && at) demolish(play, piece, at);
  },
};
