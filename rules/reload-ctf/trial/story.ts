import { boardOf } from "../board.ts";
import type { Player } from "../bot/index.ts";
import { pathsOf } from "../bot/paths.ts";
import { whereIsFlag } from "../flag.ts";
import { LAST_TURN, TURNS_PER_ROUND } from "../numbers.ts";
import { SEATS, teamOf } from "../seats.ts";
import { rivalOf, TEAMS } from "../teams.ts";
import type { Hex, Setup, State, Team } from "../types.ts";
import { playMatch } from "./match.ts";

/** What one match says about its map. */
export interface Story {
  end: State;
  earlyFlag: boolean;
  /** Where a character stood after any action. */
  stoodOn: Set<Hex>;
  /** For each capture, the hex on which its flag last came over the halfway line. */
  crossings: { team: Team; at: Hex }[];
  /** Null if the teams were level. A match that is over by half time counts as it ended. */
  behindAtHalfTime: Team | null;
}

function behind({ fame }: State): Team | null {
  if (fame.red.total === fame.blue.total) return null;
  return fame.red.total < fame.blue.total ? "red" : "blue";
}

export function storyOf(setup: Setup, player: Player, seed: number): Story {
  const board = boardOf(setup.map);
  const walls = setup.map.walls.map((between) => ({ between, owner: null }));
  const inHalfOf = (team: Team, at: Hex): boolean => {
    const { dice } = pathsOf(board, walls, team);
    return dice(board.hq[team], at) <= dice(board.hq[rivalOf(team)], at);
  };
  const story: Omit<Story, "end"> = { earlyFlag: false, stoodOn: new Set(), crossings: [], behindAtHalfTime: null };
  const crossed: Partial<Record<Team, Hex>> = {};
  const end = playMatch(setup, { red: player, blue: player }, seed, ({ state, events }, { turn }) => {
    if (turn <= LAST_TURN / 2) story.behindAtHalfTime = behind(state);
    for (const event of events) {
      if (event.type === "flag-taken" && turn <= TURNS_PER_ROUND) story.earlyFlag = true;
      if (event.type === "capture") {
        const team = teamOf(event.seat);
        story.crossings.push({ team, at: crossed[team] ?? board.hq[team] });
      }
    }
    for (const seat of SEATS) {
      const { at } = state.characters[seat];
      if (at) story.stoodOn.add(at);
    }
    for (const team of TEAMS) {
      const lies = whereIsFlag(state, rivalOf(team));
      crossed[team] = inHalfOf(team, lies) ? (crossed[team] ?? lies) : undefined;
    }
  });
  return { ...story, end };
}
