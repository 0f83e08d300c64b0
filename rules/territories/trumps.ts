import { waiting } from "./claims.ts";
import { begin, fail, interrupt } from "./conquest.ts";
import { closeChance, inMinutes, type Match, setOff, takeAtRandom, waitsForShuffle } from "./match.ts";
import { type Team, teamsIn } from "./teams.ts";
import { hidden, named, neutrals, pointsOf, revealed, revealOne, thiefAt } from "./territory.ts";
import type { Card, Revealed } from "./types.ts";

/** [H] The rival with the fewest points, and of those that are level the first after the team that played. */
export function chooserFor({ setup, state }: Match, by: Team): Team {
  const teams = teamsIn(state);
  const seat = teams.indexOf(by);
  return [...teams.slice(seat + 1), ...teams.slice(0, seat)]
    .filter((team) => !state.teams[team].out)
    .reduce((least, team) => (pointsOf(setup, state, team) < pointsOf(setup, state, least) ? team : least));
}

/** The card's conditions have been checked. */
export function play(match: Match, team: Team, card: Card, target: string | undefined): void {
  const { setup, state, events } = match;
  const { hand, chance } = state.teams[team];
  hand.splice(hand.indexOf(card), 1);
  closeChance(match, team, "too-late");
  if (card === "shuffle") {
    events.push({ type: "played", team, card });
    const deadline = inMinutes(match, setup.shuffleMinutes);
    state.shuffle = { by: team, chooser: chooserFor(match, team), since: match.now, deadline };
    return;
  }
  const territory = revealed(state, target ?? chance?.territory);
  const from = card === "steal" ? territory.owner : null;
  events.push({ type: "played", team, card, ...(from && { from }), ...named(setup, territory) });
  ON_TERRITORY[card](match, team, territory);
}

const ON_TERRITORY: Record<Exclude<Card, "shuffle">, (match: Match, team: Team, territory: Revealed) => void> = {
  shield(match, _team, territory) {
    territory.locked = true;
    match.state.discards.push("shield");
    const thief = thiefAt(match.state, territory.id);
    if (thief) fail(match, thief, "shielded");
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
  // [H] A territory with a challenge or a claim under way stays too.
  const attempts = teamsIn(state).flatMap((team) => state.teams[team].doing ?? []);
  const busy = [...waiting(state), ...attempts.filter(({ stage }) => stage !== "travel")].map(
    ({ territory }) => territory,
  );
  const others = kept ? neutrals(state).filter(({ id }) => id !== kept.id && !busy.includes(id)) : [];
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
  for (const team of waitsForShuffle(state) ? teamsIn(state) : []) {
    const { chance } = state.teams[team];
    if (chance) chance.deadline += match.now - since;
  }
  state.shuffle = null;
  state.discards.push("shuffle");
}
