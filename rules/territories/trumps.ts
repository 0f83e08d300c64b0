import { waiting } from "./claims.ts";
import { begin, fail, interrupt } from "./conquest.ts";
import { closeChance, inMinutes, type Match, setOff, takeAtRandom } from "./match.ts";
import { rivalOf, TEAMS, type Team } from "./teams.ts";
import { hidden, named, neutrals, revealed, revealOne } from "./territory.ts";
import type { Card, Revealed } from "./types.ts";

/** The card's conditions have been checked. */
export function play(match: Match, team: Team, card: Card, target: string | undefined): void {
  const { setup, state, events } = match;
  const { hand, chance } = state.teams[team];
  hand.splice(hand.indexOf(card), 1);
  closeChance(match, team, "too-late");
  if (card === "shuffle") {
    events.push({ type: "played", team, card });
    state.shuffle = { by: team, since: match.now, deadline: inMinutes(match, setup.shuffleMinutes) };
    return;
  }
  const territory = revealed(state, target ?? chance?.territory);
  events.push({ type: "played", team, card, ...named(setup, territory) });
  ON_TERRITORY[card](match, team, territory);
}

const ON_TERRITORY: Record<Exclude<Card, "shuffle">, (match: Match, team: Team, territory: Revealed) => void> = {
  shield(match, team, territory) {
    territory.locked = true;
    match.state.discards.push("shield");
    const thief = rivalOf(team);
    if (match.state.teams[thief].doing?.territory === territory.id) fail(match, thief, "shielded");
  },
  steal(match, team, territory) {
    setOff(match, team, territory.id, { steal: true });
  },
  "second-chance"(match, team, territory) {
    setOff(match, team, territory.id, { secondChance: true });
    begin(match, team, match.state.teams[team].arrived);
  },
};

/** [P] With one neutral territory, and [H] with no substitutes, there is nothing to ask the rival. */
export function dropIdleShuffle(match: Match): void {
  const { setup, state } = match;
  if (state.shuffle && (neutrals(state).length < 2 || hidden(setup, state).length === 0 || state.ending)) {
    finishShuffle(match, undefined);
  }
}

/** Replaces the neutral territories other than `kept`; with none kept, the card has no effect. */
export function finishShuffle(match: Match, kept: Revealed | undefined, atRandom = false): void {
  const { setup, state } = match;
  if (!state.shuffle) return;
  const { by, since } = state.shuffle;
  // A claim can be brought back while the rival is choosing, and its territory must stay for the verdict.
  const claimed = waiting(state).map(({ territory }) => territory);
  const others = kept ? neutrals(state).filter(({ id }) => id !== kept.id && !claimed.includes(id)) : [];
  // [P] Only as many as there are substitutes, [H] chosen at random.
  const substitutes = hidden(setup, state).length;
  while (others.length > substitutes) takeAtRandom(others, match.random);

  const replaced = others.map((territory) => named(setup, territory));
  match.events.push({ type: "shuffled", team: by, kept: kept ? named(setup, kept) : null, replaced, atRandom });
  for (const territory of others) {
    revealOne(match);
    territory.status = "aside";
    interrupt(match, territory);
  }
  // [H] A Second Chance's window stood still while the rival was choosing.
  for (const team of TEAMS) {
    const { chance } = state.teams[team];
    if (chance) chance.deadline += match.now - since;
  }
  state.shuffle = null;
  state.discards.push("shuffle");
}
