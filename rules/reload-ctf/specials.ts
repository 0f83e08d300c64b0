import { apart, isHq, placeAt } from "./board.ts";
import { demolish, hostilePiece, signsLeft } from "./build.ts";
import { CARDS } from "./cards.ts";
import { discard } from "./deck.ts";
import { BOOSTED, cannotAssign, freeSpaces, joinLine, recover, roll } from "./dice.ts";
import type { Special } from "./effects.ts";
import { kitOf } from "./kit.ts";
import { countOf, distinct, without } from "./lists.ts";
import { teleport } from "./movement.ts";
import { RELOAD_AT } from "./numbers.ts";
import { mark, marked, type Play, rule, type SeatContext } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { settleWounds, stun, type Wound } from "./reload.ts";
import { rivalsOf } from "./seats.ts";
import type { ActionOf, CardId, Hex, Piece, Seat } from "./types.ts";

type Use = ActionOf<"use">;
type Blast = Extract<Special, { kind: "blast" }>;

const PIECES: Piece[] = ["trap", "hideout", "wall"];

const rivalsAt = ({ state, seat }: SeatContext, at: Hex): Seat[] =>
  rivalsOf(seat).filter((rival) => state.characters[rival].at === at);

/** Where a card could be aimed. */
function aims(context: SeatContext, card: CardId): Use[] {
  const { board, here } = context;
  const { neighbours } = placeAt(board, here);
  switch (CARDS[card].special?.kind) {
    case undefined:
      return [];
    case "blast":
      return neighbours.map((at) => ({ type: "use", card, at }));
    case "teleport":
      return [...board.places.keys()].map((at) => ({ type: "use", card, at }));
    case "demolish":
      return [here, ...neighbours].flatMap((at) =>
        PIECES.filter((piece) => hostilePiece(context, piece, at)).map(
          (piece): Use => ({ type: "use", card, at, piece }),
        ),
      );
    default:
      return [{ type: "use", card }];
  }
}

/** Whether the action that a card prepares can still come this turn. */
function canFollow(context: SeatContext, kind: "boost" | "aim" | "charge"): boolean {
  const { me } = context;
  if (marked(context, kind) || marked(context, "closed")) return false;
  if (kind === "boost") return BOOSTED.some((space) => freeSpaces(me, space) > 0);
  if (kind === "aim") return kitOf(me).weapons.some((weapon) => !cannotAssign(context, weapon));
  return !cannotAssign(context, "build") && signsLeft(context).length > 0;
}

function cannotBlast(context: SeatContext, special: Blast, at: Hex | undefined): RefusalCode | null {
  if (at === undefined) return "no-effect";
  if (apart(context.board, context.here, at) !== 1) return "not-adjacent";
  const harmed = rivalsAt(context, at).some((rival) => {
    const { line, stunned } = context.state.characters[rival];
    return line.length > 0 || (special.stun && !stunned);
  });
  return harmed ? null : "no-effect";
}

function cannotTeleport(context: SeatContext, range: number, at: Hex | undefined): RefusalCode | null {
  const { board, here } = context;
  if (marked(context, "snared")) return "snared";
  if (isHq(board, here) || isHq(board, at ?? null)) return "no-teleport-at-hq";
  if (at === undefined || at === here) return "no-effect";
  if (!board.places.has(at)) return "no-such-hex";
  return apart(board, here, at) > range ? "out-of-range" : null;
}

function cannotUse(context: SeatContext, special: Special, { at, piece }: Use): RefusalCode | null {
  switch (special.kind) {
    case "heal":
      return context.me.injuries > 0 ? null : "not-injured";
    case "blast":
      return cannotBlast(context, special, at);
    case "teleport":
      return cannotTeleport(context, special.range, at);
    case "demolish":
      if (!at || !piece || !hostilePiece(context, piece, at)) return "nothing-to-demolish";
      return apart(context.board, context.here, at) > 1 ? "out-of-range" : null;
    default:
      return canFollow(context, special.kind) ? null : "no-effect";
  }
}

/** [H] It scores as a fight but is none: no skull is cancelled, and nobody leaves stealth. */
function blast(play: Play, card: CardId, special: Blast, at: Hex): void {
  const { seat } = play;
  const targets = rivalsAt(play, at);
  const wounds = targets.map((target): Wound => {
    const rival = play.state.characters[target];
    const before = rival.line.slice(0, special.dice);
    const rolls = roll(play, before.length);
    const injuries = Math.min(countOf(rolls, "skull"), RELOAD_AT - rival.injuries);
    rival.line = joinLine(rival.line.slice(special.dice), rolls);
    rival.injuries += injuries;
    play.events.push({ type: "blast", seat, target, card, before, rolls, injuries });
    return { victim: target, by: seat, injuries };
  });
  settleWounds(play, wounds);
  if (special.stun) for (const target of targets) stun(play, target);
}

export const use = rule<"use">({
  candidates(context) {
    const uses: Use[] = [];
    for (const card of distinct(context.me.backpack)) uses.push(...aims(context, card));
    return uses;
  },
  refuse(context, action) {
    const { special } = CARDS[action.card];
    if (!context.me.backpack.includes(action.card)) return "not-in-backpack";
    return special ? cannotUse(context, special, action) : "not-special";
  },
  perform(play, { card, at, piece }) {
    const { seat, me, here, events } = play;
    const { special } = CARDS[card];
    me.backpack = without(me.backpack, card);
    discard(play, [card]);
    events.push(at ? { type: "use", seat, card, at } : { type: "use", seat, card });
    switch (special?.kind) {
      case "heal":
        events.push({ type: "heal", seat, target: seat, healed: recover(me, special.injuries) });
        break;
      case "blast":
        blast(play, card, special, at ?? here);
        break;
      case "teleport":
        teleport(play, seat, here, at ?? here, card);
        break;
      case "demolish":
        demolish(play, piece ?? "wall", at ?? here);
        break;
      default:
        if (special) mark(play, special.kind);
    }
  },
});
