import type { Game, Moment, SeatSpec, Step } from "../game.ts";
import { amended } from "./amendments.ts";
import { bot } from "./bot.ts";
import { nextClock } from "./clocks.ts";
import { COMMAND_TYPES, carryOut, commandSchema } from "./commands.ts";
import { draw } from "./deck.ts";
import { finish } from "./ending.ts";
import { conclude, engine } from "./engine.ts";
import type { LogEvent } from "./events.ts";
import { resign } from "./leaving.ts";
import { draft, milliseconds } from "./match.ts";
import { notices } from "./notices.ts";
import { optionsSchema } from "./options.ts";
import { photos, pictureOf } from "./photos.ts";
import { withCodes } from "./posters.ts";
import { REFUSALS } from "./refusals.ts";
import { runsTheMatch } from "./rights.ts";
import { actionSchema } from "./schemas.ts";
import { perTeam, type Team, teamsIn, teamsOf } from "./teams.ts";
import { revealOne } from "./territory.ts";
import { type Action, CARDS, type Command, REFEREE, type Setup, type State, type TeamState } from "./types.ts";
import { upgrade, upgradeSetup } from "./upgrade.ts";
import type { View } from "./view.ts";

function start(setup: Setup, moment: Moment): Step<State, LogEvent> {
  const side: TeamState = {
    hand: [],
    out: false,
    doing: null,
    heading: null,
    since: 0,
    lastAt: null,
    arrived: false,
    chance: null,
    noChance: "no-failure",
  };
  const blank: State = {
    origin: moment.now,
    pausedAt: null,
    endsAt: milliseconds(setup.minutes),
    closesAt: null,
    ending: null,
    finishedAt: null,
    result: null,
    territories: [],
    struck: [],
    deck: CARDS.flatMap((card) => Array.from({ length: setup.deck[card] }, () => card)),
    discards: [],
    teams: perTeam(teamsOf(setup), () => side),
    shuffle: null,
    claims: [],
    message: null,
    galleryOpen: false,
  };
  const match = draft(setup, blank, moment);
  match.events.push({ type: "started" });
  for (let count = 0; count < setup.open; count++) revealOne(match);
  for (let count = 0; count < setup.startingCards; count++) {
    for (const team of teamsOf(setup)) draw(match, team);
  }
  return conclude(match);
}

/** Two teams swap colours in a rematch. More keep theirs, which are on their printed tickets. */
function seats(setup: Setup): SeatSpec[] {
  const teams = teamsOf(setup);
  const next = teams.length === 2 ? teams.toReversed() : teams;
  return [
    ...teams.map((team, index) => ({ seat: team, side: team, rematchSeat: next[index] ?? team })),
    ...(setup.judge === "referee" ? [{ seat: REFEREE, side: null, rematchSeat: REFEREE }] : []),
  ];
}

export const territories = {
  ...engine,
  id: "territories",
  can: { lendSeats: false, botsReport: true, callOfficials: true },
  format: 2,
  upgradeSetup,
  upgrade,
  options: optionsSchema,
  action: actionSchema,
  refusals: REFUSALS,

  complete: withCodes,
  current: amended,
  title: (setup) => setup.board.name,
  publicOptions: ({ board: _, ...options }) => options,
  sides: teamsOf,
  seats,
  start,
  out: (state) => teamsIn(state).filter((team) => state.teams[team].out),
  resign(setup, state, team, moment) {
    const match = draft(setup, state, moment);
    resign(match, team);
    return conclude(match);
  },
  rule(setup, state, { winners, reason }, moment) {
    const match = draft(setup, state, moment);
    finish(match, reason, winners);
    return conclude(match);
  },

  deadline(_setup, state) {
    const clock = nextClock(state);
    return clock ? state.origin + clock.at : null;
  },
  expire(setup, state, moment) {
    const match = draft(setup, state, moment);
    const clock = nextClock(match.state);
    clock?.ring(match);
    return { ...conclude(match), actors: clock?.actor ? [clock.actor] : [] };
  },

  bot,
  commands: {
    schema: commandSchema,
    allowed: (_setup, _state, viewer) => (runsTheMatch(viewer) ? COMMAND_TYPES : []),
    apply(setup, state, command, moment, sender) {
      const match = draft(setup, state, moment);
      const refused = carryOut(match, command, sender.seats.includes(REFEREE) ? "referee" : "host");
      return refused ? { refused } : conclude(match);
    },
  },
  photos,
  notices,
  picture: pictureOf,
} satisfies Game<Setup, State, Action, LogEvent, View, Command, Team>;
