import { isHq, placeAt, wallOn } from "./board.ts";
import { assign, cannotAssign } from "./dice.ts";
import { score } from "./fame.ts";
import { countOf, distinct, pairsOf } from "./lists.ts";
import { SIGNS, TRAPS_PER_SIGN, WALLS } from "./numbers.ts";
import { type Play, type Rule, type Scene, spend } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { rivalsOf, teammateOf, teamOf } from "./seats.ts";
import type { ActionOf, Hex, Hideout, Piece, Sign, Trap, Wall } from "./types.ts";

type Build = ActionOf<"build">;

export const rivalHere = ({ state, seat, here }: Scene): boolean =>
  rivalsOf(seat).some((rival) => state.characters[rival].at === here);

export function signsLeft({ state, seat }: Scene): Sign[] {
  const set = state.traps.filter(({ owner }) => owner === seat).map(({ sign }) => sign);
  return SIGNS.filter((sign) => countOf(set, sign) < TRAPS_PER_SIGN);
}

const wallsLeft = ({ state, seat }: Scene): number => WALLS - state.walls.filter(({ owner }) => owner === seat).length;

/** The rival or neutral piece at a hex or, for a wall, on the edge toward it. */
export function hostilePiece({ state, seat, here }: Scene, piece: Piece, at: Hex): Wall | Trap | Hideout | undefined {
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

export function demolitions(scene: Scene): Build[] {
  const found = placeAt(scene.board, scene.here)
    .neighbours.filter((at) => hostilePiece(scene, "wall", at))
    .map((at): Build => ({ type: "build", what: "demolish", piece: "wall", at }));
  if (hostilePiece(scene, "hideout", scene.here)) {
    found.push({ type: "build", what: "demolish", piece: "hideout", at: scene.here });
  }
  return found;
}

/** [B] A hex holds one trap and one hideout. */
const isFree = (pieces: Hideout[], here: Hex): boolean => !pieces.some(({ at }) => at === here);

function cannotWall(scene: Scene, edges: Hex[]): RefusalCode | null {
  const { board, state, here } = scene;
  if (wallsLeft(scene) < Math.max(1, edges.length)) return "no-pieces-left";
  if (edges.some((hex) => !board.places.has(hex))) return "no-such-hex";
  if (edges.some((hex) => !placeAt(board, here).neighbours.includes(hex))) return "not-adjacent";
  const taken = distinct(edges).length < edges.length || edges.some((hex) => wallOn(state.walls, here, hex));
  return taken ? "already-built" : null;
}

function cannotPlace(scene: Scene, { what, sign, edges = [], piece, at }: Build): RefusalCode | null {
  const { board, state, here } = scene;
  if (what === "demolish") {
    const fits = (one: Build): boolean => one.piece === (piece ?? one.piece) && one.at === (at ?? one.at);
    return demolitions(scene).some(fits) ? null : "nothing-to-demolish";
  }
  if (isHq(board, here)) return "no-building-on-hq";
  if (what === "wall") return cannotWall(scene, edges);
  if (what === "hideout") return isFree(state.hideouts, here) ? null : "already-built";
  if (!isFree(state.traps, here)) return "already-built";
  return signsLeft(scene).some((left) => left === (sign ?? left)) ? null : "no-pieces-left";
}

const cannotBuild = (scene: Scene): RefusalCode | null =>
  cannotAssign(scene, "build") ?? (rivalHere(scene) ? "rival-here" : null);

function wallings(scene: Scene): Build[] {
  const { board, state, here } = scene;
  const left = wallsLeft(scene);
  const open = left > 0 ? placeAt(board, here).neighbours.filter((hex) => !wallOn(state.walls, here, hex)) : [];
  const choices = [...open.map((hex) => [hex]), ...(left > 1 ? pairsOf(open) : [])];
  return choices.map((edges) => ({ type: "build", what: "wall", edges }));
}

export const build: Rule<Build> = {
  phases: ["turn"],
  list(scene) {
    if (cannotBuild(scene)) return [];
    if (isHq(scene.board, scene.here)) return demolitions(scene);
    const builds: Build[] = [];
    for (const sign of isFree(scene.state.traps, scene.here) ? signsLeft(scene) : []) {
      builds.push({ type: "build", what: "trap", sign });
    }
    if (isFree(scene.state.hideouts, scene.here)) builds.push({ type: "build", what: "hideout" });
    builds.push(...wallings(scene), ...demolitions(scene));
    return builds;
  },
  refuse: (scene, action) => cannotBuild(scene) ?? cannotPlace(scene, action),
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
