import type { Action } from "./types.ts";

// A run over several hexes, or a swap of cards, is one choice for a player. It is posted as one action, so that it is
// one version and one undo, and the rules play it as the listed actions that it stands for.

/** The single actions that a posted one stands for, in order. */
export function partsOf(action: Action): Action[] {
  if (action.type === "run" && action.via) return [...action.via, action.to].map((to) => ({ type: "run", to }));
  if (action.type !== "equip" || !action.replacing) return [action];
  const stowed = action.replacing.map((card): Action => ({ type: "unequip", card }));
  return [...stowed, { type: "equip", card: action.card }];
}

/** The one action that stands for a route, or for the stowings before an equip. */
export function joined(parts: Action[]): Action | undefined {
  const [last, earlier] = [parts.at(-1), parts.slice(0, -1)];
  if (earlier.length === 0) return last;
  if (last?.type === "run") return { ...last, via: earlier.flatMap((part) => (part.type === "run" ? part.to : [])) };
  if (last?.type !== "equip") return undefined;
  return { ...last, replacing: earlier.flatMap((part) => (part.type === "unequip" ? part.card : [])) };
}
