import { rivalHere } from "./build.ts";
import { assign, cannotAssign, recover } from "./dice.ts";
import { score } from "./fame.ts";
import { rule } from "./play.ts";
import { SEATS_OF, teamOf } from "./seats.ts";

export const heal = rule<"heal">({
  candidates: ({ seat }) => SEATS_OF[teamOf(seat)].map((target) => ({ type: "heal", target })),
  refuse(context, { target }) {
    const patient = context.state.characters[target];
    if (teamOf(target) !== teamOf(context.seat)) return "not-a-teammate";
    if (patient.at !== context.here) return "teammate-not-here";
    if (patient.injuries === 0) return "not-injured";
    return cannotAssign(context, "heal") ?? (rivalHere(context) ? "rival-here" : null);
  },
  perform(play, { target }) {
    const { state, seat } = play;
    const face = assign(play, "heal");
    const healed = recover(state.characters[target], (target === seat ? 1 : 2) + Number(face === "skull"));
    play.events.push({ type: "heal", seat, target, healed, face });
    if (target !== seat) score(play, teamOf(seat), "spirit");
  },
});
