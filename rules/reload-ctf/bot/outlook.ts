import { placeAt } from "../board.ts";
import { twinOf } from "../copy.ts";
import { freeSpaces } from "../dice.ts";
import { lastTurn } from "../fame.ts";
import { kitOf } from "../kit.ts";
import { DICE, TURNS_PER_ROUND } from "../numbers.ts";
import type { SeatContext } from "../play.ts";
import { rivalsOf, SEATS, SEATS_OF, teamOf } from "../seats.ts";
import { rivalOf } from "../teams.ts";
import type { Seat, Team } from "../types.ts";
import { pathsOf } from "./paths.ts";
import { afterRuns, closeProspect, shotProspect } from "./prospects.ts";
import { diceTo, type Race, raceOf, waitOf } from "./race.ts";
import { attackWorth, gearWorth, stakeOf } from "./worth.ts";

// The weights in this file are estimates, tuned by playing against the Normal bot.
export const GEAR = 0.45;
export const TRAP = 1.4;
/** A RELOADed character comes back whole, with a card, wherever it is needed beside its HQ. */
const RESPAWN = 1.5;
const INJURY = 2.2;
/** How much of a threatened attack counts, by the turns until it can come. */
const THREAT = [0, 0.6, 0.4, 0.4];
const WON = 200;

export const turnsAfter = ({ state }: SeatContext): number => lastTurn(state) - state.turn;

/** The fewer turns are left, the safer a lead is. This is what decides whether a second capture should end the match. */
export const urgency = (context: SeatContext): number => Math.sqrt(30 / (turnsAfter(context) + 6));

/** Cards and health are worth nothing once there is no time to use them. */
export const future = (context: SeatContext): number => Math.min(1, turnsAfter(context) / 8);

/** A team's way to its next capture, and the HQ events that it denies its rival meanwhile. */
export function flagProspects(context: SeatContext, race: Race): number {
  const { capture, hq } = context.setup.fame;
  const left = turnsAfter(context);
  const { carried, loose, rescued, soonest, latest, dice } = race;
  const denied = carried || (loose && !rescued) ? 1.8 * hq * Math.min(1, left / 4) : 0;
  if (soonest > left) return denied;
  let share = 0.68 * 0.85 ** dice + (latest <= left ? 0.22 * 0.9 ** latest : 0);
  if (carried) share += 0.68 * 0.9 ** soonest - 0.08;
  else if (!rescued) share += 1.7 * 0.7 ** Math.max(soonest - 1, 3.5) - (loose ? 0.17 : 0);
  return denied + capture * share;
}

/** A team's traps, counting less those that lie off its rival's shortest way. */
export function trapsOf({ board, state }: SeatContext, team: Team): number {
  let traps = 0;
  const [theirs, ours] = [board.hq[rivalOf(team)], board.hq[team]];
  for (const { at, owner, injuries } of state.traps) {
    if (teamOf(owner) !== team) continue;
    const { dice } = pathsOf(board, state.walls, rivalOf(team));
    const onTheWay = dice(theirs, at) + dice(at, ours) <= dice(theirs, ours);
    traps += (onTheWay ? 1 : 0.6) * (0.6 + injuries * 0.4);
  }
  return traps;
}

function assets(context: SeatContext, team: Team): number {
  let worth = TRAP * trapsOf(context, team);
  for (const seat of SEATS_OF[team]) {
    const character = context.state.characters[seat];
    worth += gearWorth(character) * GEAR + character.beacons * context.setup.fame.beacon * 0.4;
    worth += (character.reloaded ? RESPAWN : 0) - character.injuries * INJURY;
  }
  return worth;
}

/** The most that a seat can expect from an attack on its next turn, by that fight's odds. */
export function menace(context: SeatContext, seat: Seat): number {
  const { board, state } = context;
  const fresh = twinOf(state.characters[seat]);
  fresh.pool = DICE - fresh.injuries;
  fresh.line = [];
  const runs = Math.min(fresh.pool - 1, freeSpaces(fresh, "run"));
  const stake = stakeOf(context);
  let most = 0;
  for (const target of rivalsOf(seat)) {
    const victim = state.characters[target];
    if (victim.at === null) continue;
    const dice = Math.ceil(diceTo(context, seat, victim.at));
    const close = dice <= runs ? closeProspect(afterRuns(fresh, dice), victim) : undefined;
    if (close) most = Math.max(most, attackWorth(context, seat, target, close, stake));
    if (kitOf(fresh).weapons.length === 0) continue;
    // Of all the hexes that it could shoot from, three stand for the rest: the target's, one beside it, and its own.
    const there = placeAt(board, victim.at);
    const beside = dice - there.cost <= runs ? there.neighbours[0] : undefined;
    const from = dice <= runs ? there : placeAt(board, beside ?? fresh.at ?? board.hq[teamOf(seat)]);
    const shot = shotProspect(context, seat, fresh, from, target);
    if (shot) most = Math.max(most, attackWorth(context, seat, target, shot, stake));
  }
  return most;
}

/** How a position looks for the seat whose turn has just had its End, in points of fame. */
export function outlook(context: SeatContext): number {
  const { setup, board, state, seat } = context;
  const team = teamOf(seat);
  const rival = rivalOf(team);
  const winners = state.result?.winners;
  if (winners) return (Number(winners.includes(team)) - Number(winners.includes(rival))) * WON;
  const due = state.turn >= TURNS_PER_ROUND && state.hqSupply > 0 && state.flags[team].at === board.hq[team];
  let lead = state.fame[team].total + (due ? setup.fame.hq : 0) - state.fame[rival].total;
  lead += flagProspects(context, raceOf(context, team)) - flagProspects(context, raceOf(context, rival));
  lead += (assets(context, team) - assets(context, rival)) * future(context);
  for (const other of SEATS) {
    const wait = waitOf(context, other);
    if (other === seat || wait > turnsAfter(context)) continue;
    lead += menace(context, other) * (THREAT[wait] ?? 0) * (teamOf(other) === team ? 1 : -1);
  }
  return lead * urgency(context);
}
