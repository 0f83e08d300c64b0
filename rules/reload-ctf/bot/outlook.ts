import { rivalOf } from "../../game.ts";
import { placeAt } from "../board.ts";
import { freeSpaces } from "../dice.ts";
import { lastTurn } from "../fame.ts";
import { carries } from "../flag.ts";
import { blockedRuns, kitOf } from "../kit.ts";
import { DICE, TURNS_PER_ROUND } from "../numbers.ts";
import type { Scene } from "../play.ts";
import { rivalsOf, SEATS, SEATS_OF, teamOf } from "../seats.ts";
import type { Character, Hex, Seat, Team } from "../types.ts";
import { pathsOf } from "./paths.ts";
import { afterRuns, closeProspect, shotProspect } from "./prospects.ts";
import { attackWorth, gearWorth, INJURY_WORTH } from "./worth.ts";

export const W = {
  race: 0.6,
  denial: 2,
  decay: 0.85,
  reply: 0.6,
  gear: 0.7,
  inj: 1,
  second: 0.25,
  trap: 1.2,
  stake: 0.55,
  mine: 0.35,
  guard: 0.4,
  dz: 1,
};

/** The turn in which a seat next plays. */
const nextTurn = ({ state }: Scene, seat: Seat): number =>
  state.turn + 1 + ((SEATS.indexOf(seat) - state.turn + 100) % TURNS_PER_ROUND);

const speedOf = (character: Character): number =>
  Math.min((kitOf(character).spaces.run?.length ?? 0) - blockedRuns(character), DICE - character.injuries);

/** Run dice for a seat to get somewhere, counting a respawn beside its HQ as one gained. */
function diceTo({ board, state }: Scene, seat: Seat, to: Hex): number {
  const { at } = state.characters[seat];
  const team = teamOf(seat);
  const dice = pathsOf(board, state.walls, team).dice(at ?? board.hq[team], to);
  return at === null ? Math.max(0, dice - 1) : dice;
}

/** How near a team is to its next capture, and to keeping the rival flag from its HQ. */
function race(scene: Scene, team: Team, last: number): number {
  const { setup, board, state } = scene;
  const flag = state.flags[rivalOf(team)];
  const lies = flag.at ?? state.characters[flag.carrier].at ?? "";
  const home = pathsOf(board, state.walls, team).dice(lies, board.hq[team]);
  const events = Math.min(W.denial, (last - state.turn) / 2);
  const away = lies !== board.hq[rivalOf(team)];
  let most = 0;
  let least = 1;
  for (const seat of SEATS_OF[team]) {
    const fetch = diceTo(scene, seat, lies);
    const dice = fetch + home + (flag.carrier ? 0 : 1);
    const turns = Math.max(1, Math.ceil((fetch + home) / speedOf(state.characters[seat])));
    const late = nextTurn(scene, seat) + (turns - 1) * TURNS_PER_ROUND > last;
    const share = W.decay ** (dice * 0.6 + (turns - 1) * 1.2 * W.dz) * (late ? 0.1 : 1);
    most = Math.max(most, share);
    least = Math.min(least, share);
  }
  const progress = setup.fame.capture * W.race * (most + least * W.second);
  if (!away) return progress;
  const worth = progress + events * setup.fame.hq;
  if (flag.carrier) return worth;
  const rescued = SEATS_OF[rivalOf(team)].some((seat) => diceTo(scene, seat, lies) <= speedOf(state.characters[seat]));
  return worth * (rescued ? 0.55 : 0.9);
}

/** Cards, beacons, health and traps: what pays off in turns to come. */
function assets(scene: Scene, team: Team): number {
  const { setup, board, state } = scene;
  let worth = 0;
  for (const seat of SEATS_OF[team]) {
    const character = state.characters[seat];
    worth += (gearWorth(character) + (character.reloaded ? 2 : 0)) * W.gear - character.injuries * INJURY_WORTH * W.inj;
    worth += character.beacons * setup.fame.beacon * 0.55 - Number(character.stunned);
  }
  const rival = pathsOf(board, state.walls, rivalOf(team));
  for (const { at, owner, injuries } of state.traps) {
    if (teamOf(owner) !== team) continue;
    const detour = rival.dice(board.hq[rivalOf(team)], at) + rival.dice(at, board.hq[team]);
    worth += W.trap * (detour <= rival.dice(board.hq[rivalOf(team)], board.hq[team]) ? 1 : 0.6) + (injuries - 1) * 0.4;
  }
  return worth;
}

/** The most that a seat can expect from an attack on its next turn. */
function menace(scene: Scene, seat: Seat, stake: number): number {
  const { board, state } = scene;
  const waiting = state.characters[seat];
  const fresh = { ...waiting, pool: DICE - waiting.injuries, line: [], assigned: [], used: {} };
  const runs = Math.min(fresh.pool - 1, freeSpaces(fresh, "run"));
  const from = placeAt(board, waiting.at ?? board.hq[teamOf(seat)]);
  let most = 0;
  for (const target of rivalsOf(seat)) {
    const victim = state.characters[target];
    if (victim.at === null) continue;
    const dice = Math.ceil(diceTo(scene, seat, victim.at));
    const close = dice <= runs ? closeProspect(afterRuns(fresh, dice), victim) : undefined;
    if (close) most = Math.max(most, attackWorth(scene, seat, target, close, stake));
    if (kitOf(fresh).weapons.length === 0) continue;
    // A shooter runs until it has the range, so the target's own hex or its neighbour stands for where it will be.
    const there = placeAt(board, victim.at);
    const beside = dice - there.cost <= runs ? placeAt(board, there.neighbours[0] ?? null) : from;
    const shot = shotProspect(scene, seat, fresh, dice <= runs ? there : beside, target);
    if (shot) most = Math.max(most, attackWorth(scene, seat, target, shot, stake));
  }
  // A carrier has better things to do.
  return most * (carries(state, seat) ? W.guard : 1);
}

const WON = 200;

/** How a position looks for the seat whose turn has just had its End, in points of fame. */
export function outlook(scene: Scene): number {
  const { setup, board, state, seat } = scene;
  const team = teamOf(seat);
  const rival = rivalOf(team);
  if (state.result)
    return (Number(state.result.winners.includes(team)) - Number(state.result.winners.includes(rival))) * WON;
  const last = lastTurn(state);
  const left = last - state.turn;
  const due = state.turn >= TURNS_PER_ROUND && state.hqSupply > 0 && state.flags[team].at === board.hq[team];
  let lead = state.fame[team].total - state.fame[rival].total + (due ? setup.fame.hq / 2 : 0);
  lead += race(scene, team, last) - race(scene, rival, last);
  lead += (assets(scene, team) - assets(scene, rival)) * Math.min(1, left / 8);
  const stake = setup.fame.capture * W.stake + setup.fame.hq;
  for (const other of SEATS) {
    if (nextTurn(scene, other) > last) continue;
    if (teamOf(other) !== team) lead -= menace(scene, other, stake) * W.reply;
    else if (other !== seat) lead += menace(scene, other, stake) * W.mine;
  }
  // The fewer turns are left, the safer a lead is: that decides whether a second capture should end the match.
  return lead * Math.sqrt(30 / (left + 6));
}
