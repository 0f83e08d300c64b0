import { type Grid, isHq } from "./board.ts";
import { startClock } from "./clock.ts";
import { offerCards } from "./deck.ts";
import { formLine, recover } from "./dice.ts";
import { openAdjustment } from "./equipment.ts";
import type { LogEvent } from "./events.ts";
import { capturedTwice, crownSuperstar, finish, leaders, score } from "./fame.ts";
import { kitOf } from "./kit.ts";
import { DICE, TURNS_PER_ROUND } from "./numbers.ts";
import { type Play, rule } from "./play.ts";
import { seatOfTurn, teamOf } from "./seats.ts";
import type { Character, PublicState, Seat } from "./types.ts";

/** [B] Every uninjured die returns to the pool. */
export function refresh(character: Character): void {
  character.pool = DICE - character.injuries;
  character.line = [];
  character.fought = false;
}

export function startTurn(play: Play): void {
  const { state } = play;
  state.turn++;
  const seat = seatOfTurn(state.turn);
  const character = state.characters[seat];
  state.active = seat;
  state.phase = character.at === null ? "respawn" : "turn";
  state.overdue = [];
  startClock(play, "turn");
  refresh(character);
  openAdjustment(character);
  play.events.push({ type: "turn", turn: state.turn, seat });
  if (character.reloaded && offerCards(play, seat, 2, 2, 1)) state.phase = "keep";
  character.reloaded = false;
}

type Cover = NonNullable<Extract<LogEvent, { type: "end-turn" }>["cover"]>;

/** The End: forms the line, then lets the HQ, a hideout and an ability each move its lowest die to the pool. */
export function standDown(board: Grid, table: PublicState, seat: Seat, character: Character): Cover {
  const shelters: Cover = [];
  if (isHq(board, character.at)) shelters.push("hq");
  if (table.hideouts.some(({ at, owner }) => at === character.at && teamOf(owner) === teamOf(seat))) {
    shelters.push("hideout");
  }
  if (kitOf(character).cover) shelters.push("ability");
  formLine(character);
  const cover = shelters.slice(0, character.line.length);
  character.line = character.line.slice(0, character.line.length - cover.length);
  character.pool += cover.length;
  return cover;
}

/** [P] The token is scored if the flag of the team that just played lies on its own HQ. */
function hqEvent(play: Play): void {
  const { state, board } = play;
  const team = teamOf(play.seat);
  const scored = state.flags[team].at === board.hq[team];
  state.hqSupply--;
  play.events.push({ type: "hq-event", team, scored });
  if (scored) score(play, team, "hq");
}

/** All that happens between a turn's last action and the start of the next, which may be the end of the match. */
export function closeTurn(play: Play): void {
  const { state, seat, me, events } = play;
  const cover = standDown(play.board, state, seat, me);
  const healed = recover(me, kitOf(me).recovery);
  events.push({ type: "end-turn", seat, line: me.line, pool: me.pool, ...(cover.length > 0 && { cover }) });
  if (healed > 0) events.push({ type: "heal", seat, target: seat, healed });
  me.used = {};
  me.adjusting = null;
  me.stunned = false;
  state.marks = [];

  const exhausted = state.hqSupply === 0;
  if (state.turn >= TURNS_PER_ROUND && !exhausted) hqEvent(play);
  if (crownSuperstar(play)) return;
  if (state.turn % TURNS_PER_ROUND === 0 && capturedTwice(state)) finish(play, leaders(state), "captures");
  else if (exhausted) finish(play, leaders(state), "supply");
}

export function endTurn(play: Play): void {
  closeTurn(play);
  if (!play.state.result) startTurn(play);
}

export const end = rule<"end-turn">({ candidates: () => [{ type: "end-turn" }], refuse: () => null, perform: endTurn });
