import type { Game } from "../game.ts";
import { rankBy } from "../ranking.ts";
import { carryOut, legalActions } from "./actions.ts";
import { allowForPlayback, timeOut, waitingFor } from "./clock.ts";
import { deal } from "./deal.ts";
import type { LogEvent } from "./events.ts";
import { finish } from "./fame.ts";
import { contextOf, playOf } from "./play.ts";
import { REFUSALS } from "./refusals.ts";
import { isSeat, SEATS, teamOf } from "./seats.ts";
import { rivalOf, TEAMS, type Team } from "./teams.ts";
import type { Action, Command, Setup, State, View } from "./types.ts";
import { tell, view } from "./view.ts";

export type ReloadGame = Game<Setup, State, Action, LogEvent, View, Command, Team>;

const OPPOSITE = { red1: "blue1", blue1: "red1", red2: "blue2", blue2: "red2" };
const SEAT_SPECS = SEATS.map((seat) => ({ seat, side: teamOf(seat), rematchSeat: OPPOSITE[seat] }));

/** The game without its schemas and bots, light enough for a page. `chance` in play.ts says how to script `random`. */
export const engine: Omit<ReloadGame, "options" | "action" | "bot" | "commands"> = {
  id: "reload-ctf",
  can: { lendSeats: true, botsReport: false, callOfficials: false },
  format: 2,
  // Format 1 always offered hints.
  upgradeSetup: (stored: Omit<Setup, "hints">) => ({ ...stored, hints: true }),
  refusals: REFUSALS,
  title: (setup) => setup.map.name,
  publicOptions: ({ map: _, ...options }) => options,
  sides: () => TEAMS,
  seats: () => SEAT_SPECS,

  start(setup, moment) {
    const { state, events } = deal(setup, moment);
    return { state, events };
  },

  actions: (setup, state, seat) => (isSeat(seat) ? legalActions(contextOf(setup, state, seat)) : []),

  apply(setup, before, seat, posted, moment) {
    if (!isSeat(seat)) return { refused: "not-your-turn" };
    const play = carryOut(contextOf(setup, before, seat), posted, moment);
    if (typeof play === "string") return { refused: play };
    allowForPlayback(play);
    return { state: play.state, events: play.events, undoable: !play.revealed && !play.state.result };
  },

  awaits: (_setup, state, seat) => isSeat(seat) && waitingFor(state).includes(seat),
  out: () => [],

  resign(setup, before, team, moment) {
    const play = playOf(contextOf(setup, before, "red1"), moment);
    finish(play, [rivalOf(team)], "resigned");
    return { state: play.state, events: play.events };
  },

  rule(setup, before, { winners, reason }, moment) {
    const play = playOf(contextOf(setup, before, "red1"), moment);
    finish(play, winners, reason);
    return { state: play.state, events: play.events };
  },

  deadline: (_setup, state) => state.deadline,

  expire(setup, before, moment) {
    const play = playOf(contextOf(setup, before, "red1"), moment);
    const actors = timeOut(play);
    allowForPlayback(play);
    return { state: play.state, events: play.events, actors };
  },

  overdue: (state) => state.overdue,
  view,
  tell,
  score: (_setup, { fame }) => ({ red: fame.red.total, blue: fame.blue.total }),
  ranking: (_setup, { fame, result }) =>
    rankBy(TEAMS, (team) => [result ? Number(result.winners.includes(team)) : fame[team].total]),
  result: (state) => state.result,
};
