import { apart, type Grid, inSight, isHq, placeAt } from "./board.ts";
import { CARDS } from "./cards.ts";
import { assign, cannotAssign, joinLine, roll } from "./dice.ts";
import type { Harm } from "./events.ts";
import { type Fight, type Fighter, type Outcome, resolve, throwOf } from "./fight.ts";
import { carries } from "./flag.ts";
import { type Kit, kitOf } from "./kit.ts";
import { teleport } from "./movement.ts";
import { DICE } from "./numbers.ts";
import { chance, mark, marked, type Play, rule, type SeatContext, spend } from "./play.ts";
import type { RefusalCode } from "./refusals.ts";
import { settleWounds, stun } from "./reload.ts";
import { rivalsOf, teamOf } from "./seats.ts";
import type { ActionOf, Attack, CardId, Character, Hex, Seat, State } from "./types.ts";

export function inStealth(board: Grid, state: State, seat: Seat): boolean {
  const character = state.characters[seat];
  if (character.at === null) return false;
  if (placeAt(board, character.at).terrain === "jungle") return true;
  const { stealth } = kitOf(character);
  return (stealth === "always" || (stealth === "until-fight" && !character.fought)) && !carries(state, seat);
}

const NO_ARMOUR = { smallArmour: 0, skullArmour: 0 };

const fighter = (character: Character, swaps: Kit["melee"], pierced: boolean): Fighter => ({
  rolls: character.pool,
  line: character.line,
  injuries: character.injuries,
  swaps,
  aim: 0,
  armour: pierced ? NO_ARMOUR : kitOf(character),
});

/** A close fight as it would start now, before the Close die is assigned. */
export function closeFight(attacker: Character, target: Character): Fight {
  const [mine, theirs] = [kitOf(attacker), kitOf(target)];
  const faces = attacker.assigned.map(({ face }) => face);
  const charging = fighter(attacker, mine.melee, theirs.piercing);
  charging.line = joinLine(attacker.line, faces);
  charging.rolls = DICE - attacker.injuries - charging.line.length;
  return { attacker: charging, target: fighter(target, theirs.melee, mine.piercing), shot: null };
}

/** A shot as it would start now, before its die is assigned. `loaded` is AP Ammo. */
export function rangedFight(attacker: Character, card: CardId, target: Character, loaded: boolean): Fight {
  const { dice = 0, spaces = [], bonus = {} } = CARDS[card].weapon ?? {};
  const aim = Number(loaded) + kitOf(attacker).aim;
  return {
    attacker: { rolls: dice, line: [], injuries: 0, swaps: [], aim, armour: NO_ARMOUR },
    target: fighter(target, [], loaded),
    shot: { bonus, assigned: spaces.slice(0, (attacker.used[card] ?? 0) + 1) },
  };
}

export function fightOf(context: SeatContext, attack: Attack): Fight {
  const target = context.state.characters[attack.target];
  return attack.type === "close"
    ? closeFight(context.me, target)
    : rangedFight(context.me, attack.card, target, marked(context, "aim"));
}

function suffer(character: Character, { line, injuries }: Harm): void {
  character.line = line;
  character.injuries += injuries;
  character.pool = DICE - character.injuries - line.length;
}

function fightOut(play: Play, attack: Attack): Outcome {
  const { seat, me } = play;
  const { target } = attack;
  const rival = play.state.characters[target];
  const fight = fightOf(play, attack);
  assign(play, attack.type === "close" ? "close" : attack.card);
  const rolls = { attacker: roll(play, fight.attacker.rolls), target: roll(play, fight.target.rolls) };
  const [thrown, answered] = [throwOf(fight.attacker, rolls.attacker), throwOf(fight.target, rolls.target)];
  const outcome = resolve(fight, thrown, answered);
  const { harm } = outcome;
  const kind = attack.type === "close" ? { kind: "close" as const } : { kind: "ranged" as const, card: attack.card };
  const dice = { attacker: thrown.dice, target: answered.dice };
  play.events.push({ type: "fight", ...kind, attacker: seat, target, rolls, dice, ...outcome });
  me.fought = true;
  rival.fought = true;
  suffer(rival, harm.target);
  if (attack.type === "close") {
    me.assigned = [];
    suffer(me, harm.attacker);
  }
  settleWounds(play, [
    { victim: target, by: seat, injuries: harm.target.injuries },
    { victim: seat, by: target, injuries: harm.attacker.injuries },
  ]);
  return outcome;
}

function banish(play: Play, { card, target }: ActionOf<"shoot">, hexes: number): void {
  const { board } = play;
  const from = play.state.characters[target].at;
  if (from === null || isHq(board, from)) return;
  const landings = [...board.places.keys()].filter((to) => apart(board, from, to) === hexes && !isHq(board, to));
  const to = landings.length > 0 ? landings[chance(play, landings.length)] : undefined;
  if (to) teleport(play, target, from, to, card);
}

function cannotTarget({ state, seat }: SeatContext, target: Seat): RefusalCode | null {
  if (teamOf(target) === teamOf(seat)) return "not-a-rival";
  return state.characters[target].at === null ? "target-off-board" : null;
}

/** Why a seat standing at `from` would have no shot at a target on the board. */
export function cannotHit(
  { board, state }: SeatContext,
  seat: Seat,
  from: Hex,
  card: CardId,
  target: Seat,
): RefusalCode | null {
  const there = state.characters[target].at ?? "";
  if (there === from) return null;
  const kit = kitOf(state.characters[seat]);
  // [H] A shooter on a mountain has +1 range.
  const range = (CARDS[card].weapon?.range ?? 0) + kit.range + Number(placeAt(board, from).terrain === "mountain");
  if (apart(board, from, there) > range) return "out-of-range";
  if (inStealth(board, state, target) && !kit.seesStealth) return "target-in-stealth";
  return inSight(board, state.walls, teamOf(seat), from, there) ? null : "out-of-sight";
}

export const shoot = rule<"shoot">({
  candidates({ me, seat }) {
    const shots: ActionOf<"shoot">[] = [];
    for (const card of kitOf(me).weapons)
      for (const target of rivalsOf(seat)) shots.push({ type: "shoot", card, target });
    return shots;
  },
  refuse(context, action) {
    if (!CARDS[action.card].weapon) return "not-a-weapon";
    if (!context.me.equipped.includes(action.card)) return "not-equipped";
    return (
      cannotTarget(context, action.target) ??
      cannotAssign(context, action.card) ??
      cannotHit(context, context.seat, context.here, action.card, action.target)
    );
  },
  perform(play, action) {
    const { bonuses } = fightOut(play, action);
    spend(play, "aim");
    const bonus = bonuses.length > 0 ? CARDS[action.card].weapon?.bonus : undefined;
    if (bonus?.stun) stun(play, action.target);
    if (bonus?.teleport) banish(play, action, bonus.teleport);
  },
});

export const close = rule<"close">({
  candidates: ({ seat }) => rivalsOf(seat).map((target) => ({ type: "close", target })),
  refuse: (context, { target }) =>
    cannotTarget(context, target) ??
    (context.state.characters[target].at === context.here ? cannotAssign(context, "close") : "target-not-here"),
  perform(play, action) {
    fightOut(play, action);
    mark(play, "closed");
  },
});
