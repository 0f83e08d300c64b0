import { signal } from "@preact/signals";
import { type BotLevel, isRefusal, type Random } from "../../../rules/game.ts";
import { waitingFor } from "../../../rules/reload-ctf/clock.ts";
import { asSeenBy, suppose } from "../../../rules/reload-ctf/coach/suppose.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import { SEATS, SEATS_OF, teamOf } from "../../../rules/reload-ctf/seats.ts";
import type { State, Team, View } from "../../../rules/reload-ctf/types.ts";
import { coach } from "../coach/coach.ts";
import { localMatch } from "../local/match.ts";
import type { Match } from "../table/types.ts";

const random: Random = (bound) => Math.floor(Math.random() * bound);
const SEEDS = 2 ** 31;

/** A match that goes on in the page from a view, with one team against bots. The rival's secrets are dealt afresh. */
export function spar(from: View, team: Team, level: BotLevel): Match {
  const { setup, state: opening } = suppose(asSeenBy(team, from), random);
  const you = SEATS_OF[team];
  /** The versions that an undo can go back to, oldest first. */
  const earlier = signal<{ version: number; state: State }[]>([]);
  const { match, state, version, advance } = localMatch({
    id: "practice",
    setup: { ...setup, hints: true },
    opening,
    you,
    offer: () => ({
      seats: SEATS.map((seat, index) => {
        const side = teamOf(seat);
        return { seat, side, number: 1 + (index >> 1), name: null, bot: side === team ? null : level };
      }),
      awaited: waitingFor(state.value),
      actions: Object.fromEntries(you.map((seat) => [seat, engine.actions(setup, state.value, seat)])),
      commands: earlier.value.length > 0 ? ["undo"] : [],
      undoable: earlier.value.map((one) => one.version),
    }),
  });

  const act: Match["act"] = async (seat, action) => {
    const step = engine.apply(setup, state.value, seat, action, { now: 0, random });
    if (isRefusal(step)) return false;
    const [next] = waitingFor(step.state);
    const stillOurs = step.undoable && next && you.includes(next) && step.state.turn === state.value.turn;
    earlier.value = stillOurs ? [...earlier.value, { version: version.value, state: state.value }] : [];
    advance(step);
    reply();
    return true;
  };

  async function reply(): Promise<void> {
    const [seat] = waitingFor(state.value);
    if (!seat || you.includes(seat)) return;
    const view = engine.view(setup, state.value, { seats: [seat], host: false });
    const { calls } = await coach();
    act(seat, await calls.move(level, view, seat, engine.actions(setup, state.value, seat), random(SEEDS)));
  }

  async function undo(): Promise<boolean> {
    const last = earlier.value.at(-1);
    earlier.value = earlier.value.slice(0, -1);
    if (last) advance({ state: last.state, events: [] }, last.version);
    return last !== undefined;
  }

  reply();
  return { ...match, act, command: undo };
}
