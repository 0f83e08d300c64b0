import { type Fight, type Fighter, type Outcome, resolve, throwOf } from "../../../rules/reload-ctf/fight.ts";
import type { Face } from "../../../rules/reload-ctf/types.ts";

/** A fight without cards or abilities, settled by the rules' own code. */
function fought(attacker: Face[], target: Face[], shot: Fight["shot"]): Outcome {
  const armour = { smallArmour: 0, skullArmour: 0 };
  const plain: Fighter = { rolls: 0, line: [], injuries: 0, swaps: [], aim: 0, armour };
  return resolve({ attacker: plain, target: plain, shot }, throwOf(plain, attacker), throwOf(plain, target));
}

export const EXAMPLES = {
  ranged: fought([5, 3, 2], [4, 3, 1, 1], { bonus: {}, assigned: [] }),
  close: fought([5, 4, 2, 1, "skull"], [4, 4, 3, 1, 1], null),
};
