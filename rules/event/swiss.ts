/// <reference path="./blossom.d.ts" />
import blossom from "edmonds-blossom-fixed";
import { AWAY, HOME } from "./corners.ts";
import { isOver, isPlayedAt, sideOf, teamsAt } from "./fixture.ts";
import { schedule } from "./schedule.ts";
import { standings } from "./standings.ts";
import { type Draw, FEWEST_TEAMS, type Pairing, type Played, type Progress } from "./types.ts";

// Each cost outweighs the most that all those below it can add up to, and the sums stay exact in a double.
const REPEAT = 2 ** 40;
const POINTS_APART = 2 ** 20;
const SAME_CORNER = 2 ** 13;

interface Player {
  team: number;
  /** In the standings, from 0. */
  place: number;
  points: number;
  byes: number;
  met: number[];
  /** How many more times it has started than its rivals have. */
  starts: number;
  startedLast: boolean;
}

/** The pairs of least total cost. A cost of null forbids a pair. */
function cheapest<Vertex>(
  vertices: Vertex[],
  costOf: (one: Vertex, other: Vertex) => number | null,
): [Vertex, Vertex][] {
  const edges = vertices.flatMap((one, i) =>
    vertices.flatMap((other, j): [number, number, number][] => {
      const cost = i < j ? costOf(one, other) : null;
      return cost === null ? [] : [[i, j, cost]];
    }),
  );
  const dearest = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0);
  const mates = blossom(
    edges.map(([i, j, cost]) => [i, j, dearest + 1 - cost]),
    true,
  );
  return mates.flatMap((j, i): [Vertex, Vertex][] => (i < j ? [[vertices[i] as Vertex, vertices[j] as Vertex]] : []));
}

const repeats = (one: Player, other: Player): number => one.met.filter((team) => team === other.team).length;

/** Of those with the fewest byes, the lowest that leaves the rest with the fewest repeats. */
function resting(players: Player[]): Player | undefined {
  if (players.length % 2 === 0) return undefined;
  const fewest = Math.min(...players.map(({ byes }) => byes));
  const pairs = cheapest<Player | null>([null, ...players], (one, other) => {
    const { byes, place } = other as Player;
    return one ? REPEAT * repeats(one, other as Player) : byes === fewest ? players.length - place : null;
  });
  return pairs[0]?.[1] ?? undefined;
}

function paired(players: Player[], round: number): Pairing[] {
  const bye = resting(players);
  const playing = players.filter((player) => player !== bye);
  const pairs = cheapest(playing, (one, other) => {
    const apart = one.points - other.points;
    const clash = one.starts * other.starts > 0 ? Math.min(Math.abs(one.starts), Math.abs(other.starts), 2) : 0;
    // Among equals, the upper half meets the lower half in order.
    const wanted = apart === 0 ? Math.floor(playing.filter(({ points }) => points === one.points).length / 2) : 0;
    const untidy = Math.abs(other.place - one.place - wanted);
    return REPEAT * repeats(one, other) + POINTS_APART * apart ** 2 + SAME_CORNER * clash + untidy;
  });
  const tables = pairs.map(([one, other], index): Pairing => {
    const owed =
      other.starts - one.starts || Number(other.startedLast) - Number(one.startedLast) || (index % 2 ? -1 : 1);
    const [home, away] = owed > 0 ? [one, other] : [other, one];
    return { round, [HOME]: home.team, [AWAY]: away.team };
  });
  return bye ? [...tables, { round, [HOME]: bye.team, [AWAY]: null }] : tables;
}

function playerOf(team: number, points: number, place: number, tables: Played[]): Player {
  const own = tables.filter((table) => sideOf(table, team));
  const played = own.filter(({ status }) => status !== "bye");
  return {
    team,
    place,
    points,
    byes: own.length - played.length,
    met: played.flatMap(teamsAt).filter((other) => other !== team),
    starts: played.reduce((sum, table) => sum + (table[HOME] === team ? 1 : -1), 0),
    startedLast: played.at(-1)?.[HOME] === team,
  };
}

/**
 * The draw with its next round, or its top cut, once every table so far is over. Otherwise it is the same draw. A round
 * that is paired stays so, whatever is corrected, but the cut follows the standings until one of its tables is played at.
 */
export function drawnOn(draw: Draw, progress: readonly Progress[], left: number[], topCut: number | null): Draw {
  const { seeds, rounds = 0, pairings = [], cut = [] } = draw;
  if (progress.slice(pairings.length).some(isPlayedAt)) return draw;
  const tables = schedule("swiss", { seeds, pairings }, progress);
  if (!tables.every(isOver)) return cut.length > 0 ? { ...draw, cut: [] } : draw;
  const active = standings("swiss", seeds, tables).filter(({ team }) => !left.includes(team));
  const round = (pairings.at(-1)?.round ?? 0) + 1;
  if (round <= rounds && active.length >= FEWEST_TEAMS) {
    const players = active.map(({ team, points }, place) => playerOf(team, points, place, tables));
    return { ...draw, pairings: [...pairings, ...paired(players, round)] };
  }
  const best = active.length < FEWEST_TEAMS ? [] : active.slice(0, topCut ?? 0).map(({ team }) => team);
  return `${best}` === `${cut}` ? draw : { ...draw, cut: best };
}
