import { whyNot } from "../../../../rules/reload-ctf/advice.ts";
import { CARDS } from "../../../../rules/reload-ctf/cards.ts";
import { around } from "../../../../rules/reload-ctf/hex.ts";
import type { RefusalCode } from "../../../../rules/reload-ctf/refusals.ts";
import { rivalsOf, teamOf } from "../../../../rules/reload-ctf/seats.ts";
import type { Action, CardId, Hex } from "../../../../rules/reload-ctf/types.ts";
import type { Focus, Routes, Row, Turn } from "../types.ts";

/** Something a player may have meant, and the actions that would each have done it. */
interface Wish {
  about: Row | CardId;
  ways: Action[];
}

export interface Reason {
  about: Row | CardId;
  code: RefusalCode | "too-far";
}

const attacks = ({ view, seat }: Turn, card: CardId | "close", at?: Hex): Wish => ({
  about: card,
  ways: rivalsOf(seat)
    .filter((rival) => !at || view.characters[rival].at === at)
    .toSorted((one, other) => Number(!view.characters[one].at) - Number(!view.characters[other].at))
    .map((target) => (card === "close" ? { type: "close", target } : { type: "shoot", card, target })),
});

function rowWish(turn: Turn, row: Row): Wish {
  const { view, seat } = turn;
  const near = view.map.hexes.filter(({ at }) => around(view.characters[seat].at ?? "0,0").includes(at));
  const ways: Record<Row, Action[]> = {
    run: near.map(({ at }) => ({ type: "run", to: at })),
    loot: (["flag", "crate", "beacon"] as const).map((what) => ({ type: "loot", what })),
    activate: [{ type: "activate" }],
    build: [{ type: "build", what: "hideout" }],
    heal: [{ type: "heal", target: seat }],
    close: attacks(turn, "close").ways,
  };
  return { about: row, ways: ways[row] };
}

function hexWishes(turn: Turn, at: Hex, moves: Routes): Wish[] {
  const { view, seat } = turn;
  const me = view.characters[seat];
  if (view.phase === "respawn") return [{ about: "run", ways: [{ type: "respawn", at }] }];
  const weapons = me.equipped.filter((card) => CARDS[card].weapon);
  // A rival in another hex is fought by running there first, which needs no excuse while it can be done.
  const close = at === me.at || !(moves.has(at) || weapons.length > 0) ? ["close" as const] : [];
  const fights = [...weapons, ...close].map((card) => attacks(turn, card, at));
  if (at !== me.at) return moves.has(at) ? fights : [{ about: "run", ways: [{ type: "run", to: at }] }, ...fights];
  const prize = view.flags[teamOf(rivalsOf(seat)[0])];
  const lootable = prize.at === at || view.beacons.includes(at) || view.crates.some((crate) => crate.at === at);
  const terrain = view.map.hexes.find((hex) => hex.at === at)?.terrain ?? "";
  const usable = ["village", "tower", "hq"].includes(terrain);
  return [...fights, ...(lootable ? [rowWish(turn, "loot")] : []), ...(usable ? [rowWish(turn, "activate")] : [])];
}

function cardWishes(turn: Turn, card: CardId): Wish[] {
  const { equipped, at } = turn.view.characters[turn.seat];
  if (equipped.includes(card)) return CARDS[card].weapon ? [attacks(turn, card)] : [];
  const kind = CARDS[card].special?.kind;
  if (!kind) return [{ about: card, ways: [{ type: "equip", card }] }];
  if (turn.actions.some((action) => action.type === "use" && action.card === card)) return [];
  return [{ about: card, ways: [kind === "teleport" && at ? { type: "use", card, at } : { type: "use", card }] }];
}

function wishesFor(turn: Turn, focus: Focus, moves: Routes): Wish[] {
  if (focus.kind === "hex") return focus.card ? [] : hexWishes(turn, focus.at, moves);
  if (focus.kind === "card") return cardWishes(turn, focus.card);
  if (focus.kind === "gear") return turn.view.phase === "adjust" ? [{ about: "loot", ways: [{ type: "done" }] }] : [];
  if (focus.kind !== "row" || turn.actions.some(({ type }) => type === focus.row)) return [];
  return [rowWish(turn, focus.row)];
}

/** Why the thing in focus cannot be used as a player might expect. */
export function reasonsFor(turn: Turn, focus: Focus, moves: Routes): Reason[] {
  return wishesFor(turn, focus, moves).flatMap(({ about, ways }): Reason[] => {
    const codes = ways.map((way) => whyNot(turn.view, turn.seat, way));
    if (codes.some((code) => code === null || code === "ambiguous-action")) return [];
    const code = codes.find((one) => one !== "nothing-to-loot") ?? codes[0];
    if (!code) return [];
    if (code !== "not-adjacent") return [{ about, code }];
    return moves.size > 0 ? [{ about, code: "too-far" }] : reasonsFor(turn, { kind: "row", row: "run" }, moves);
  });
}
