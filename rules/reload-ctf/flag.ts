import { crownSuperstar, finish, score, tokensOf } from "./fame.ts";
import { CAPTURES_TO_END } from "./numbers.ts";
import type { Play } from "./play.ts";
import { SEATS_OF, teamOf } from "./seats.ts";
import { rivalOf, TEAMS } from "./teams.ts";
import type { Crate, Flag, Hex, PublicState, Seat, State, Team } from "./types.ts";

/** The flag that this seat is out to capture. */
export const prizeOf = (seat: Seat): Team => rivalOf(teamOf(seat));

export const carries = ({ flags }: PublicState, seat: Seat): boolean =>
  flags.red.carrier === seat || flags.blue.carrier === seat;

export function whereIsFlag({ flags, characters }: State, team: Team): Hex {
  const flag = flags[team];
  return flag.at ?? characters[flag.carrier].at ?? "";
}

export function moveFlag({ state }: Play, team: Team, flag: Flag): void {
  state.flags = { ...state.flags, [team]: flag };
}

/** [P] A flag that nobody carries goes home as soon as it shares a hex with one of its team. */
export function returnFlags(play: Play): void {
  const { state, board } = play;
  for (const flag of TEAMS) {
    const from = state.flags[flag].at;
    if (from === undefined || from === board.hq[flag]) continue;
    const seat = SEATS_OF[flag].find((defender) => state.characters[defender].at === from);
    if (!seat) continue;
    moveFlag(play, flag, { at: board.hq[flag] });
    play.events.push({ type: "flag-returned", seat, flag, from });
  }
}

export function capture(play: Play): void {
  const { state, board, seat } = play;
  const team = teamOf(seat);
  const flag = prizeOf(seat);
  const count = tokensOf(state, team, "capture") + 1;
  moveFlag(play, flag, { at: board.hq[flag] });
  state.crates = [...state.crates, ...board.villages.map((at): Crate => ({ at, stars: 3 }))];
  const token = count <= CAPTURES_TO_END ? flag : "general";
  play.events.push({ type: "capture", seat, flag, count, token, crates: board.villages });
  score(play, team, "capture");
  if (count === CAPTURES_TO_END && play.setup.secondCapture === "wins" && !crownSuperstar(play)) {
    finish(play, [team], "captures");
  }
}
