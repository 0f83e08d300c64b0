import { whereIsFlag } from "../flag.ts";
import { blockedRuns, kitOf } from "../kit.ts";
import { DICE, TURNS_PER_ROUND } from "../numbers.ts";
import type { SeatContext } from "../play.ts";
import { SEATS, SEATS_OF, teamOf } from "../seats.ts";
import { rivalOf } from "../teams.ts";
import type { Character, Hex, Seat, Team } from "../types.ts";
import { pathsOf } from "./paths.ts";

/** Turns from the present one until a seat next plays: 1 to 4. */
export const waitOf = ({ state }: SeatContext, seat: Seat): number =>
  1 + ((SEATS.indexOf(seat) + (TURNS_PER_ROUND - 1) * state.turn) % TURNS_PER_ROUND);

export const speedOf = (character: Character): number =>
  Math.min((kitOf(character).spaces.run?.length ?? 0) - blockedRuns(character), DICE - character.injuries);

/** Run dice for a seat to get somewhere. One that is off the board respawns on the best hex beside its HQ. */
export function diceTo({ board, state }: SeatContext, seat: Seat, to: Hex): number {
  const { at } = state.characters[seat];
  const team = teamOf(seat);
  const paths = pathsOf(board, state.walls, team);
  return at === null ? paths.fromSpawn(to) : paths.dice(at, to);
}

const HORIZON = 4;

/** Rounds that pass before the turn in which a runner, left alone, would capture. */
function roundsToCapture(runner: Character, fetch: number, loot: number, home: number): number {
  const speed = speedOf(runner);
  let [runs, dice] = [fetch + home, loot + 1];
  for (let round = 0; round < HORIZON; round++) {
    let pool = DICE - Math.max(0, runner.injuries - round);
    // The Loot die is spent in the turn that gets to the flag, and the Activate die once home.
    if (dice > 1 && runs - home <= speed && runs - home < pool) [pool, dice] = [pool - 1, 1];
    const run = Math.min(speed, pool, dice > 1 ? runs - home : runs);
    runs -= run;
    if (runs <= 0 && pool > run) return round;
  }
  return HORIZON;
}

export interface Race {
  /** The rival flag is in this team's hands, or lies away from its HQ. */
  carried: boolean;
  loose: boolean;
  /** A loose flag that one of its team can get to before this team can. */
  rescued: boolean;
  /** Turns until the quicker and the slower character could capture. */
  soonest: number;
  latest: number;
  /** Run dice for the nearer one. */
  dice: number;
}

/** How a team stands on its way to its next capture. */
export function raceOf(context: SeatContext, team: Team): Race {
  const { board, state } = context;
  const flag = state.flags[rivalOf(team)];
  const lies = whereIsFlag(state, rivalOf(team));
  const home = pathsOf(board, state.walls, team).dice(lies, board.hq[team]);
  const loose = !flag.carrier && lies !== board.hq[rivalOf(team)];
  const race = { carried: !!flag.carrier, loose, rescued: false, soonest: 99, latest: 0, dice: 99 };
  for (const seat of SEATS_OF[team]) {
    const fetch = diceTo(context, seat, lies);
    const rounds = roundsToCapture(state.characters[seat], fetch, flag.carrier ? 0 : 1, home);
    const turns = waitOf(context, seat) + rounds * TURNS_PER_ROUND;
    race.soonest = Math.min(race.soonest, turns);
    race.latest = Math.max(race.latest, turns);
    race.dice = Math.min(race.dice, fetch + home);
  }
  if (!loose) return race;
  const arrival = (seat: Seat): number =>
    diceTo(context, seat, lies) <= speedOf(state.characters[seat]) ? waitOf(context, seat) : 99;
  race.rescued = Math.min(...SEATS_OF[rivalOf(team)].map(arrival)) < Math.min(...SEATS_OF[team].map(arrival));
  return race;
}
