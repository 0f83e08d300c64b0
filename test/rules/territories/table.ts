import * as v from "valibot";
import { expect } from "vitest";
import { seeded } from "../../../rules/seeded.ts";
import { territories as game } from "../../../rules/territories/index.ts";
import { teamOf } from "../../../rules/territories/rights.ts";
import { teamsOf } from "../../../rules/territories/teams.ts";

export const START = 1_800_000_000_000;
export const MINUTE = 60_000;
export const SPECTATOR = { seats: [], host: false };
export const HOST = { seats: [], host: true };
export const as = (seat) => ({ seats: [seat], host: false });

export const boardOf = (size, extra = {}) => ({
  name: "Test",
  territories: Array.from({ length: size }, (_, index) => ({
    name: `Place ${index + 1}.`,
    challenge: `Feat ${index + 1}.`,
    ...extra,
  })),
});

/** The code on the poster of "Place N.". */
export const codeOf = (number) => `PQRSTUV${"ABCDEFGHJKMNPQRSTUVW"[number - 1]}`;

export const postersOf = (size, extra = {}) => ({
  name: "Test",
  territories: boardOf(size, extra).territories.map((each, index) => ({ ...each, qr: true, code: codeOf(index + 1) })),
});

/**
 * A match to script. Unless a seed is given, every draw takes the first item, so territory tN is "Place N.".
 * The deck is empty unless the options say otherwise, and the teams are dealt the hands they are given.
 */
export function table({ size = 12, each = {}, seed = undefined, ...rest } = {}) {
  const options = Object.fromEntries(Object.entries(rest).filter(([key]) => !teamOf(key)));
  const setup = v.parse(game.options, { board: boardOf(size, each), deck: {}, ...options });
  const random = seed === undefined ? () => 0 : seeded(seed);
  const moment = () => ({ now: t.now, random });
  const accept = (outcome) => {
    expect(outcome.refused).toBeUndefined();
    t.state = outcome.state;
    t.log.push(outcome);
    return t;
  };
  const attempt = (seat, action) => game.apply(setup, t.state, seat, v.parse(game.action, action), moment());
  const order = (command) =>
    game.commands.apply(setup, t.state, v.parse(game.commands.schema, command), moment(), { seats: [], host: true });

  const t = {
    setup,
    now: START,
    state: undefined,
    log: [],
    view: (viewer = SPECTATOR) => game.view(setup, t.state, viewer),
    team: (team) => t.view(as(team)).teams[team],
    territory: (id, viewer = SPECTATOR) => t.view(viewer).territories.find((territory) => territory.id === id),
    neutral: () => t.view().territories.flatMap(({ id, owner }) => (owner ? [] : [id])),
    actions: (seat) => game.actions(setup, t.state, seat),
    result: () => game.result(t.state),
    ranking: () => game.ranking(setup, t.state),
    awaited: () => game.seats(setup).flatMap(({ seat }) => (game.awaits(setup, t.state, seat) ? [seat] : [])),
    deadline: () => game.deadline(setup, t.state),
    told: (viewer) => t.log.map(({ events }) => events.map((event) => game.tell(event, viewer))),

    act: (seat, action) => accept(attempt(seat, action)),
    refusal: (seat, action) => attempt(seat, action).refused,
    command: (command) => accept(order(command)),
    commandRefusal: (command) => order(command).refused,
    resign: (team) => accept(game.resign(setup, t.state, team, moment())),
    takeOut: (team) => t.command({ type: "take-out", team }),
    rule: (ruling) => accept(game.rule(setup, t.state, ruling, moment())),
    events: () => t.log.flatMap(({ events }) => events),
    wait(minutes) {
      const until = t.now + Math.round(minutes * MINUTE);
      while ((t.deadline() ?? Number.POSITIVE_INFINITY) <= until) {
        t.now = t.deadline();
        accept(game.expire(setup, t.state, moment()));
      }
      t.now = until;
      return t;
    },

    travel: (team, territory) => t.act(team, { type: "travel", territory }),
    begin: (team, territory) => (territory ? t.travel(team, territory) : t).act(team, { type: "begin" }),
    report: (team, success) => t.act(team, { type: "report", success }),
    win: (team, territory) => t.begin(team, territory).report(team, true),
    lose: (team, territory) => t.begin(team, territory).report(team, false),
    verdict: (seat, claim, success) => t.act(seat, { type: "verdict", claim, success }),
    play: (team, card, territory) => t.act(team, { type: "play", card, territory }),
    playRefusal: (team, card, territory) => t.refusal(team, { type: "play", card, territory }),
    keep: (team, territory) => t.act(team, { type: "keep", territory }),
  };
  accept(game.start(setup, moment()));
  for (const team of teamsOf(setup)) t.state.teams[team].hand.push(...(rest[team] ?? []));
  return t;
}
