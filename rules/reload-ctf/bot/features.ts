import { inStealth } from "../attack.ts";
import { CARD_IDS, CARDS, type Card } from "../cards.ts";
import { CHARACTER_IDS } from "../characters.ts";
import { capturedTwice, tokensOf } from "../fame.ts";
import { carries, whereIsFlag } from "../flag.ts";
import { kitOf } from "../kit.ts";
import { LAST_TURN, RELOAD_AT, TURNS_PER_ROUND } from "../numbers.ts";
import type { SeatContext } from "../play.ts";
import { rivalsOf, SEATS, SEATS_OF, seatOfTurn, teammateOf, teamOf } from "../seats.ts";
import { rivalOf } from "../teams.ts";
import type { CardId, Hex, Seat, Team } from "../types.ts";
import { flagProspects, future, menace, trapsOf, turnsAfter, urgency } from "./outlook.ts";
import { pathsOf } from "./paths.ts";
import { diceTo, raceOf, speedOf } from "./race.ts";
import { CARD_WORTH, CRATE_WORTH } from "./worth.ts";

// What the model is told of a position. Any change here needs `npm run train`.

/** A position being described, with the scales that keep its inputs near 1. */
interface Sheet {
  context: SeatContext;
  inputs: number[];
  /** Turns after the one that has just ended. */
  left: number;
  /** What a point of fame counts for now. */
  point: number;
  /** The same for something that only pays in later turns. */
  later: number;
}

const POINT = 1 / 25;

/** The index of the input that is the lead in fame, and how far a point of `outlook` moves it. */
export const LEAD = { index: 0, step: POINT };

function describeMatch({ context, inputs, left, point }: Sheet): void {
  const { setup, state, seat } = context;
  const team = teamOf(seat);
  const lead = state.fame[team].total - state.fame[rivalOf(team)].total;
  inputs.push(lead * point, Math.tanh(lead / (3 + left * 2)), 1, left / LAST_TURN, 0.6 ** left);
  // A lead that one capture would turn round is another thing from one that it would not.
  for (const captures of [-1, 1]) inputs.push(Math.tanh((lead + captures * setup.fame.capture) / (3 + left * 2)));
  inputs.push(+capturedTwice(state), +(left % 2 === 0), +(left % TURNS_PER_ROUND < 2), setup.fame.capture * point);
}

function describeTeam({ context, inputs, left, point, later }: Sheet, team: Team): void {
  const { setup, board, state } = context;
  const race = raceOf(context, team);
  const { soonest, latest } = race;
  const captures = tokensOf(state, team, "capture");
  const stake = setup.fame.capture * point;
  const inTime = soonest <= left ? stake : 0;
  const denial = setup.fame.hq * point * Math.min(4, left / 2);
  const { dice } = pathsOf(board, state.walls, team);
  const toSuperstar = setup.superstar - state.fame[team].total;
  inputs.push(flagProspects(context, race) * point, inTime, inTime * 0.85 ** race.dice, inTime * 0.8 ** soonest);
  inputs.push(soonest <= 2 ? inTime : 0, soonest <= 4 ? inTime : 0, soonest <= 8 ? inTime : 0);
  inputs.push(latest <= left ? stake * 0.9 ** latest : 0, race.carried ? inTime : 0, race.carried ? denial : 0);
  inputs.push(
    race.loose && !race.rescued ? denial : 0,
    +race.rescued,
    race.carried ? 0 : (inTime * Math.min(race.dice, 14)) / 10,
  );
  // The HQ events that the rival would lose until this team could capture, and to the end.
  const away = race.carried || (race.loose && !race.rescued) ? (setup.fame.hq * point) / 2 : 0;
  inputs.push(away * Math.min(soonest, left), (away * left) / 3, soonest + 8 <= left ? stake : 0);
  inputs.push(+(captures === 1), +(captures === 1 && soonest <= Math.min(4, left)));
  inputs.push(+(captures === 1 && setup.secondCapture === "wins") * inTime * 0.8 ** soonest);
  inputs.push(Math.exp(-toSuperstar / 12), +(toSuperstar <= setup.fame.capture) * inTime * 0.8 ** soonest);
  inputs.push(
    trapsOf(context, team) * later * 3,
    Math.min(12, dice(board.hq[rivalOf(team)], board.hq[team])) * later * 2,
  );
}

function describeCharacters({ context, inputs, left, point }: Sheet): void {
  const team = teamOf(context.seat);
  const has = (side: Team, id: string): number =>
    +SEATS_OF[side].some((seat) => context.state.characters[seat].id === id);
  for (const id of CHARACTER_IDS) inputs.push((has(team, id) - has(rivalOf(team), id)) * left * point * 0.5);
}

function worthOf(cards: CardId[], special: boolean): number {
  let worth = 0;
  for (const card of cards) if (special === (CARDS[card].special !== undefined)) worth += CARD_WORTH[card];
  return worth;
}

const KINDS_OF_GEAR: ((card: Card) => unknown)[] = [
  ({ weapon }) => weapon?.range === 0,
  ({ weapon }) => weapon?.range,
  ({ melee }) => melee,
  ({ smallArmour }) => smallArmour,
  ({ skullArmour }) => skullArmour,
  ({ extraRun }) => extraRun,
  ({ special }) => special?.kind === "teleport",
  ({ special }) => special?.kind === "boost",
  ({ special, sureHeal }) => special?.kind === "heal" || sureHeal,
  ({ special }) => special?.kind === "blast",
];

const KIND_OF = Object.fromEntries(CARD_IDS.map((id) => [id, KINDS_OF_GEAR.findIndex((is) => is(CARDS[id]))]));

/** Each character's best card of each kind, so that the model can correct the estimates in worth.ts. */
function describeGear({ context, inputs, later }: Sheet): void {
  const lead = KINDS_OF_GEAR.map(() => 0);
  for (const seat of SEATS) {
    const { equipped, backpack } = context.state.characters[seat];
    const most = KINDS_OF_GEAR.map(() => 0);
    for (const card of equipped.concat(backpack)) {
      const kind = KIND_OF[card] ?? -1;
      if (kind >= 0) most[kind] = Math.max(most[kind] ?? 0, CARD_WORTH[card]);
    }
    const sign = teamOf(seat) === teamOf(context.seat) ? 1 : -1;
    for (const [kind, worth] of most.entries()) (lead[kind] as number) += sign * worth * later * 3;
  }
  inputs.push(...lead);
}

function describeBody({ context, inputs, point, later }: Sheet, seat: Seat): void {
  const { setup, board, state } = context;
  const character = state.characters[seat];
  const { at, injuries, line, pool } = character;
  const [worn, packed] = [worthOf(character.equipped, false), worthOf(character.backpack, false)];
  const exposed = at === null ? 0 : point * 5;
  const defence = line.reduce((sum, die) => sum + die, pool * 3.4);
  inputs.push(+(at === null), +character.reloaded, injuries * later * 5, injuries === RELOAD_AT - 1 ? exposed : 0);
  inputs.push(((17 - defence) / 4) * exposed, (pool / 2) * exposed, +inStealth(board, state, seat) * exposed);
  inputs.push(Math.min(8, worn + packed) * later * 3, Math.min(4, packed) * later * 3);
  inputs.push(
    Math.min(4, worthOf(character.backpack, true)) * later * 3,
    +(kitOf(character).weapons.length > 0) * later * 6,
  );
  inputs.push(character.beacons * setup.fame.beacon * later * 2, (speedOf(character) - 3) * later * 8);
}

function describePlace({ context, inputs, left, point, later }: Sheet, seat: Seat, wait: number): void {
  const { setup, board, state } = context;
  const team = teamOf(seat);
  const { at } = state.characters[seat];
  const speed = speedOf(state.characters[seat]);
  const plays = wait <= left ? 1 : 0;
  const stake = setup.fame.capture * point * plays;
  const near = (hex: Hex): number => 0.75 ** diceTo(context, seat, hex);
  const carrying = carries(state, seat);
  const lost = whereIsFlag(state, team);
  const robbed = lost === board.hq[team] ? 0 : stake;
  let [crate, rival] = [0, 0];
  for (const { at: lies, stars } of state.crates) crate = Math.max(crate, CRATE_WORTH[stars] * near(lies));
  for (const lies of state.beacons) crate = Math.max(crate, 2 * near(lies));
  for (const other of rivalsOf(seat)) {
    const there = state.characters[other].at;
    if (there !== null) rival = Math.max(rival, near(there));
  }
  const prize = whereIsFlag(state, rivalOf(team));
  const mateCarries = carries(state, teammateOf(seat));
  inputs.push(plays && seat !== context.seat ? menace(context, seat) * point * 2 : 0);
  inputs.push(+carrying * stake, +carrying * stake * near(board.hq[team]), +carrying * stake * rival);
  inputs.push(near(board.hq[team]) * stake, near(board.hq[rivalOf(team)]) * stake, rival * plays);
  inputs.push(robbed * near(lost), diceTo(context, seat, lost) <= speed ? robbed : 0);
  inputs.push(mateCarries ? stake * near(prize) : 0, !carrying && diceTo(context, seat, prize) <= speed ? stake : 0);
  inputs.push(crate * later * 4, +(at !== null && at === state.characters[teammateOf(seat)].at) * plays);
}

/** The position between two turns, read from the seat that has just played. The next seat's dice are back in its pool. */
export function featuresOf(context: SeatContext): number[] {
  const point = urgency(context) * POINT;
  const sheet: Sheet = { context, inputs: [], left: turnsAfter(context), point, later: point * future(context) };
  describeMatch(sheet);
  describeTeam(sheet, teamOf(context.seat));
  describeTeam(sheet, rivalOf(teamOf(context.seat)));
  describeCharacters(sheet);
  describeGear(sheet);
  for (let wait = 1; wait <= TURNS_PER_ROUND; wait++) {
    const seat = seatOfTurn(context.state.turn + wait);
    describeBody(sheet, seat);
    describePlace(sheet, seat, wait);
  }
  return sheet.inputs;
}
