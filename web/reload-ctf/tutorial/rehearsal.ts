import { isRefusal, type Random, type Step } from "../../../rules/game.ts";
import { CARDS } from "../../../rules/reload-ctf/cards.ts";
import { deckOf } from "../../../rules/reload-ctf/deck.ts";
import { FACES } from "../../../rules/reload-ctf/dice.ts";
import { engine } from "../../../rules/reload-ctf/engine.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { without } from "../../../rules/reload-ctf/lists.ts";
import type { State } from "../../../rules/reload-ctf/types.ts";
import { type Move, SETUP } from "./script.ts";

/** What `random` must answer for the move's dice to fall and its cards to be drawn. */
function answersFor(state: State, { dice = [], cards = [] }: Move): number[] {
  const draws = cards.map((card, drawn) =>
    cards.slice(0, drawn).reduce(without, deckOf(state, CARDS[card].stars)).indexOf(card),
  );
  return [...dice.map((face) => FACES.indexOf(face)), ...draws];
}

/** Plays a scripted move through the real rules, and throws if they no longer go the way that the script expects. */
export function rehearse(state: State, move: Move): Step<State, LogEvent> {
  const answers = answersFor(state, move);
  const name = `${move.seat}'s ${move.action.type} on turn ${state.turn}`;
  const random: Random = () => {
    const answer = answers.shift() ?? -1;
    if (answer < 0) throw new Error(`The script lacks a die or a card for ${name}.`);
    return answer;
  };
  const step = engine.apply(SETUP, state, move.seat, move.action, { now: 0, random });
  if (isRefusal(step)) throw new Error(`The rules refuse ${name}: ${step.refused}.`);
  if (answers.length > 0) throw new Error(`The script has a die or a card too many for ${name}.`);
  return step;
}
