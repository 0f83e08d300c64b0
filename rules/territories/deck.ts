import { type Match, takeAtRandom } from "./match.ts";
import type { Team } from "./teams.ts";
import type { Card, Doing } from "./types.ts";

/** [H] An empty deck takes its discards back. With both empty, nothing is drawn. */
export function draw({ state, events, random }: Match, team: Team): void {
  if (state.teams[team].out) return;
  if (state.deck.length === 0) state.deck = state.discards.splice(0).sort();
  const card = takeAtRandom(state.deck, random);
  if (!card) return;
  state.teams[team].hand.push(card);
  events.push({ type: "drew", team, card });
}

/** [P] A Steal or a Second Chance is discarded only after its attempt; until then it is on the table. */
export function cardOnTable(doing: Doing | null): Card | null {
  if (doing?.steal) return "steal";
  return doing?.secondChance ? "second-chance" : null;
}
