import type { Random } from "../../game.ts";
import { CARDS } from "../cards.ts";
import type { Scene } from "../play.ts";
import type { Action } from "../types.ts";
import { attempt, promising, standing } from "./moves.ts";
import { runsLeft } from "./prospects.ts";

/** Positions weighed for one decision. A bot is bounded by work, as a Worker's clock stands still while it computes. */
export const S = { budget: 160, opt: 1.5, run: 0.8 };

interface Line {
  scene: Scene;
  /** The action that it starts with. */
  first: Action | undefined;
  luck: number;
  worth: number;
  /** Its worth with some credit for the dice still in hand: the most promising line is extended first. */
  promise: number;
}

/** Lines that reach the same position by another order are weighed once. */
function signature({ state, me }: Scene): string {
  let key = `${me.at}|${me.pool}${me.injuries}${me.backpack.length}${me.beacons}${me.equipped[0]}`;
  key += `${state.flags.red.at ?? state.flags.red.carrier}${state.flags.blue.at ?? state.flags.blue.carrier}`;
  for (const space in me.used) key += space[0] ?? "";
  return `${key}${me.used.run}${state.walls.length}${state.traps.length}${state.hideouts.length}${state.marks.length}`;
}

/** Searches the rest of the turn, best line first, and gives the first action of the best; undefined to end it. */
export function bySearch(scene: Scene, actions: Action[], random: Random): Action | undefined {
  // Mending one's own injuries never costs a die.
  const mend = actions.find((action) =>
    action.type === "use"
      ? CARDS[action.card].special?.kind === "heal"
      : action.type === "heal" && action.target === scene.seat,
  );
  if (mend) return mend;

  const worth = scene.state.phase === "turn" ? standing(scene) : Number.NEGATIVE_INFINITY;
  const root: Line = { scene, first: undefined, luck: 0, worth, promise: 0 };
  const open = [root];
  const seen = new Map<string, number>();
  let chosen = root;
  let weighed = 0;
  for (let line = open.pop(); line && weighed < S.budget; line = open.pop()) {
    for (const action of promising(line.scene, line === root || runsLeft(line.scene.me) === 0)) {
      const result = attempt(line.scene, action);
      const luck = line.luck + result.luck;
      const key = signature(result.scene);
      weighed += action.type === "shoot" || action.type === "close" ? 2 : 0.25;
      if (luck <= (seen.get(key) ?? Number.NEGATIVE_INFINITY)) continue;
      seen.set(key, luck);
      weighed++;
      const { me, state } = result.scene;
      const value = standing(result.scene) + luck;
      const promise = value + me.pool * S.opt + runsLeft(me) * S.run;
      const next = { scene: result.scene, first: line.first ?? action, luck, worth: value, promise };
      if (value > chosen.worth + 0.01) chosen = next;
      if (!state.marks.includes("closed")) open.push(next);
    }
    open.sort((a, b) => a.promise - b.promise);
  }
  const { first } = chosen;
  if (first?.type !== "build" || !first.sign) return first;
  // A sign that could be foreseen would never catch anyone.
  const traps = actions.filter((action) => action.type === "build" && action.sign);
  return traps[random(traps.length)];
}
