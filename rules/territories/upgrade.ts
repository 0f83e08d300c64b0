import { perTeam, type Team, teamsOf } from "./teams.ts";
import type { Claim, Setup, Shuffle, State, TeamState } from "./types.ts";

/** Format 1 had red and blue only, so it never stored who "the other team" was. */
type Setup1 = Omit<Setup, "teams" | "moveOn" | "botSpeed">;
interface State1 extends Omit<State, "teams" | "shuffle" | "claims"> {
  teams: Record<Team, Omit<TeamState, "out" | "heading">>;
  shuffle: Omit<Shuffle, "chooser"> | null;
  claims: Omit<Claim, "from">[];
}

const other = (team: Team): Team => (team === "red" ? "blue" : "red");

export const upgradeSetup = (stored: Setup1): Setup => ({ ...stored, teams: 2, moveOn: false, botSpeed: 1 });

export const upgrade = (stored: State1): State => ({
  ...stored,
  teams: perTeam(teamsOf({ teams: 2 }), (team) => ({ ...stored.teams[team], out: false, heading: null })),
  shuffle: stored.shuffle && { ...stored.shuffle, chooser: other(stored.shuffle.by) },
  claims: stored.claims.map((claim) => ({ ...claim, from: claim.steal ? other(claim.team) : null })),
});
