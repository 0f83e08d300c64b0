import { passage, placeAt } from "./board.ts";
import { assign, cannotAssign } from "./dice.ts";
import { returnFlags } from "./flag.ts";
import { marked, type Play, rule } from "./play.ts";
import { SEATS, teamOf } from "./seats.ts";
import type { CardId, Hex, PublicState, Seat, Trap } from "./types.ts";

export const rivalTrapAt = <Sign>(
  table: PublicState & { traps: Trap<Sign>[] },
  seat: Seat,
  at: Hex,
): Trap<Sign> | undefined => table.traps.find((trap) => trap.at === at && teamOf(trap.owner) !== teamOf(seat));

/** [H] A flag goes home before a trap springs, and a trap springs only on its victim's own turn. */
function enter(play: Play, seat: Seat, at: Hex): void {
  const { state } = play;
  state.characters[seat].at = at;
  returnFlags(play);
  if (seat === state.active && rivalTrapAt(state, seat, at)) state.phase = "sign";
}

export function teleport(play: Play, seat: Seat, from: Hex, to: Hex, card: CardId): void {
  play.events.push({ type: "teleport", seat, from, to, card });
  enter(play, seat, to);
}

export const run = rule<"run">({
  candidates: (context) =>
    cannotAssign(context, "run") ? [] : placeAt(context.board, context.here).exits.map((to) => ({ type: "run", to })),
  refuse(context, action) {
    const { board, state, seat } = context;
    const [from, to] = [placeAt(board, context.here), board.places.get(action.to)];
    if (!to) return "no-such-hex";
    if (marked(context, "snared")) return "snared";
    if (!passage(state.walls, teamOf(seat), from, to)) {
      return from.neighbours.includes(to.at) ? "wall-in-the-way" : "not-adjacent";
    }
    return (
      cannotAssign(context, "run") ??
      (to.cost > 1 && cannotAssign(context, "run", to.cost) ? "mountain-needs-two" : null)
    );
  },
  perform(play, { to }) {
    const { board, state, seat, here: from } = play;
    const place = placeAt(board, to);
    for (let die = 0; die < place.cost; die++) assign(play, "run");
    const onFoot = passage(state.walls, teamOf(seat), placeAt(board, from), place) === "foot";
    play.events.push(onFoot ? { type: "run", seat, from, to } : { type: "run", seat, from, to, portal: true });
    enter(play, seat, to);
  },
});

/** [P] On its own HQ, whoever stands there, or on an adjacent hex with no character on it. */
export const respawn = rule<"respawn">({
  phases: ["respawn"],
  candidates({ board, seat }) {
    const hq = placeAt(board, board.hq[teamOf(seat)]);
    return [hq.at, ...hq.neighbours].map((at) => ({ type: "respawn", at }));
  },
  refuse({ board, state, seat }, { at }) {
    const hq = placeAt(board, board.hq[teamOf(seat)]);
    if (at === hq.at) return null;
    if (!board.places.has(at)) return "no-such-hex";
    if (!hq.neighbours.includes(at)) return "too-far-from-hq";
    return SEATS.some((other) => state.characters[other].at === at) ? "hex-occupied" : null;
  },
  perform(play, { at }) {
    play.state.phase = "turn";
    play.events.push({ type: "respawn", seat: play.seat, at });
    enter(play, play.seat, at);
  },
});
