export const ALL_TEAMS = [
  "red",
  "blue",
  "green",
  "yellow",
  "purple",
  "orange",
  "teal",
  "pink",
  "brown",
  "grey",
  "lime",
  "navy",
] as const;
export type Team = (typeof ALL_TEAMS)[number];

export const teamsOf = ({ teams }: { teams: number }): Team[] => ALL_TEAMS.slice(0, teams);

/** A record with a key for each of these teams, and for no other. */
export const perTeam = <Value>(teams: readonly Team[], value: (team: Team) => Value): Record<Team, Value> =>
  Object.fromEntries(teams.map((team) => [team, value(team)])) as Record<Team, Value>;

interface Roll {
  teams: Record<Team, { out: boolean }>;
}

/** The teams of a state or a view, in order. */
export const teamsIn = ({ teams }: Roll): Team[] => ALL_TEAMS.slice(0, Object.keys(teams).length);

export const playing = (roll: Roll): Team[] => teamsIn(roll).filter((team) => !roll.teams[team].out);

/** The printed Shuffle is for a match that began with two teams, not for one that has two left. */
export const hasTwoTeams = (roll: Roll): boolean => teamsIn(roll).length === 2;

/** [H] Three more open territories than teams, and the printed deck once for every two teams. */
export function defaultsFor(teams: number): {
  open: number;
  deck: { shield: number; steal: number; "second-chance": number; shuffle: number };
} {
  const decks = Math.ceil(teams / 2);
  return {
    open: teams + 3,
    deck: { shield: 4 * decks, steal: 4 * decks, "second-chance": 3 * decks, shuffle: 2 * decks },
  };
}
