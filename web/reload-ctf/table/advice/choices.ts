import { type Preview, preview, routes } from "../../../../rules/reload-ctf/advice.ts";
import { CARDS } from "../../../../rules/reload-ctf/cards.ts";
import { partsOf } from "../../../../rules/reload-ctf/choice.ts";
import { sameItems } from "../../../../rules/reload-ctf/lists.ts";
import type { Action, ActionOf, CardId, Hex } from "../../../../rules/reload-ctf/types.ts";
import { stepsOf } from "../steps.ts";
import type { Choice, Focus, Routes, Turn } from "../types.ts";

const only = (action: Action): Choice => ({ actions: [action] });

const ofType = <Type extends Action["type"]>({ actions }: Turn, ...types: Type[]): ActionOf<Type>[] =>
  types.flatMap((type) => actions.filter((action): action is ActionOf<Type> => action.type === type));

/** Every hex that can be moved to, by moves that the server lists. */
export function routesOf(turn: Turn): Routes {
  const steps = stepsOf(turn);
  const runs = [...routes(turn.view, turn.seat)].filter(([, [first]]) => first && steps.has(first.to));
  return new Map([...steps, ...runs]);
}

/** The hex that is touched for an action, if there is one. */
export function hexOf({ view, seat }: Turn, action: Action): Hex | null {
  const here = view.characters[seat].at;
  if ("target" in action) return view.characters[action.target].at;
  if ("to" in action) return action.to;
  if ("at" in action) return action.at ?? null;
  if (action.type === "loot") return action.from ?? here;
  if (action.type === "give") return action.beacon ? here : null;
  return ["activate", "pass-flag", "drop-flag"].includes(action.type) ? here : null;
}

/** The ways to get a backpack card equipped, stowing whatever is in its way. */
function waysToEquip(turn: Turn, card: CardId): Choice[] {
  const equip: Action = { type: "equip", card };
  if (ofType(turn, "equip").some((listed) => listed.card === card)) return [only(equip)];
  const inTheWay = ofType(turn, "unequip").filter(
    (worn) => worn.card !== card && CARDS[worn.card].slot === CARDS[card].slot,
  );
  const works = (actions: Action[]): boolean => preview(turn.view, turn.seat, actions) !== null;
  const swaps = inTheWay.map((stow) => [stow, equip]).filter(works);
  const ways = swaps.length > 0 || inTheWay.length < 2 ? swaps : [[...inTheWay, equip]].filter(works);
  return ways.map((actions) => ({ actions }));
}

const backpackOf = ({ view, seat }: Turn): CardId[] => [...new Set(view.characters[seat].backpack)];

/** Equipment that would be missed: it fits a free slot, or has more stars than all it would replace. */
export const upgrades = (turn: Turn): Choice[] =>
  backpackOf(turn).flatMap((card) =>
    waysToEquip(turn, card).filter(({ actions }) =>
      actions.every((step) => step.type !== "unequip" || CARDS[step.card].stars < CARDS[card].stars),
    ),
  );

/** What is worth doing where the character stands, best first. */
export function chances(turn: Turn): Action[] {
  const { view, seat } = turn;
  const terrain = view.map.hexes.find(({ at }) => at === view.characters[seat].at)?.terrain;
  const [loots, activations] = [ofType(turn, "loot"), ofType(turn, "activate")];
  return [
    ...(terrain === "village" ? [] : activations),
    ...loots.filter(({ what }) => what === "flag"),
    ...ofType(turn, "shoot"),
    ...loots.filter(({ what }) => what !== "flag"),
    ...ofType(turn, "close", "heal"),
    ...(terrain === "village" ? activations : []),
  ];
}

export const isCapture = ({ view, seat }: Turn, { type }: Action): boolean =>
  type === "activate" && view.map.hexes.some(({ at, team }) => team && at === view.characters[seat].at);

/** What a player would regret leaving undone at the end of the turn. */
export function oversights(turn: Turn): Choice[] {
  const missed = chances(turn).filter((one) => isCapture(turn, one) || (one.type === "loot" && one.what === "flag"));
  return [...missed.map(only), ...upgrades(turn).filter(({ actions }) => actions.length === 1)];
}

/** Whether an HQ, a hideout or an ability would take a die out of the line that a preview shows. */
export function isSheltered({ view, seat }: Turn, after: Preview): boolean {
  const { line, assigned } = view.characters[seat];
  return (
    line.length + [...assigned, ...after.dice].filter(({ face }) => typeof face === "number").length > after.line.length
  );
}

function atHex(turn: Turn, at: Hex, moves: Routes): Choice[] {
  const there = (actions: Action[]): Choice[] => actions.filter((action) => hexOf(turn, action) === at).map(only);
  const route = moves.get(at);
  // A portal can make a detour cheaper than the step next door, which must still be on offer.
  const step = route && route.length > 1 ? there(ofType(turn, "run")) : [];
  return [
    ...there(chances(turn)),
    ...(route ? [{ actions: route }] : []),
    ...step,
    ...there(ofType(turn, "use", "build", "pass-flag", "give", "drop-flag")),
  ];
}

function building(turn: Turn): Choice[] {
  const builds = ofType(turn, "build");
  const asking = (what: string, next: Focus): Choice[] =>
    builds
      .filter((build) => build.what === what)
      .slice(0, 1)
      .map((build) => ({ actions: [build], next }));
  return [
    ...asking("trap", { kind: "trap" }),
    ...asking("wall", { kind: "walls", edges: [] }),
    ...builds.filter(({ what }) => what === "hideout" || what === "demolish").map(only),
  ];
}

function withCard(turn: Turn, card: CardId): Choice[] {
  const own = ofType(turn, "shoot", "use", "unequip", "give").filter((action) => action.card === card);
  // A teleport has too many landings for buttons: they are lit on the island.
  const few = own.filter(({ type }) => type !== "use" || CARDS[card].special?.kind !== "teleport");
  return [...(backpackOf(turn).includes(card) ? waysToEquip(turn, card) : []), ...few.map(only)];
}

export function choicesFor(turn: Turn, focus: Focus, moves: Routes): Choice[] {
  switch (focus.kind) {
    case "hex":
      return atHex(turn, focus.at, moves).filter(
        ({ actions: [first] }) => !focus.card || (first && "card" in first && first.card === focus.card),
      );
    case "row":
      return focus.row === "build" ? building(turn) : focus.row === "run" ? [] : ofType(turn, focus.row).map(only);
    case "card":
      return withCard(turn, focus.card);
    case "trap":
      return ofType(turn, "build")
        .filter(({ sign }) => sign)
        .map(only);
    case "walls":
      return ofType(turn, "build")
        .filter(({ edges }) => edges && sameItems(edges, focus.edges))
        .map(only);
    case "gear": {
      const equips = backpackOf(turn).flatMap((card) => waysToEquip(turn, card));
      return turn.view.phase === "adjust"
        ? [...ofType(turn, "done").map(only), ...equips, ...ofType(turn, "unequip").map(only)]
        : equips;
    }
    case "end":
      return [...oversights(turn), ...ofType(turn, "end-turn").map(only)];
    case "hint":
      return [{ actions: partsOf(focus.action), next: "sign" in focus.action ? { kind: "trap" } : undefined }];
    case "dice":
      return [];
  }
}

/** The hexes that the thing in focus can be aimed at, when it is aimed by touching one. */
export function aimsOf(turn: Turn, focus: Focus | null): Hex[] {
  if (focus?.kind === "walls")
    return ofType(turn, "build").flatMap(({ edges = [] }) => (edges.length === 1 ? edges : []));
  const card = focus && "card" in focus ? focus.card : null;
  const aimed = ofType(turn, "use", "shoot").filter((one) => one.card === card);
  return aimed.flatMap((action) => hexOf(turn, action) ?? []);
}

/** Touching an edge's hex takes its wall away, or adds it; past the limit, the oldest makes room. */
export function toggleEdge(turn: Turn, edges: Hex[], at: Hex): Hex[] {
  if (edges.includes(at)) return edges.filter((edge) => edge !== at);
  const most = Math.max(...ofType(turn, "build").map((build) => build.edges?.length ?? 0));
  return [...edges, at].slice(-most);
}
