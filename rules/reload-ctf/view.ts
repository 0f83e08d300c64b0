import type { Viewer } from "../game.ts";
import { inStealth } from "./attack.ts";
import { boardOf, type Grid } from "./board.ts";
import { waitingFor } from "./clock.ts";
import { tableWith } from "./copy.ts";
import type { LogEvent } from "./events.ts";
import { lastTurn } from "./fame.ts";
import { blockedRuns, kitOf } from "./kit.ts";
import { bySeat, teammateOf } from "./seats.ts";
import type { CharacterView, Seat, Setup, State, View } from "./types.ts";

const onTeam = ({ seats }: Viewer, seat: Seat): boolean => seats.includes(seat) || seats.includes(teammateOf(seat));

function characterView(board: Grid, state: State, seat: Seat, own: boolean): CharacterView {
  const character = state.characters[seat];
  const { offer, equipped } = character;
  // [H] Choices are made at the same time, so none is shown before the last is in.
  const id = own || state.turn > 0 ? character.id : null;
  return {
    id,
    at: character.at,
    injuries: character.injuries,
    pool: character.pool,
    line: character.line,
    assigned: character.assigned,
    used: character.used,
    equipped,
    backpack: own ? character.backpack : null,
    backpackSize: character.backpack.length,
    beacons: character.beacons,
    adjusting: character.adjusting,
    stunned: character.stunned,
    fought: character.fought,
    reloaded: character.reloaded,
    candidates: own ? character.candidates : null,
    offer: offer && { cards: own ? offer.cards : null, keep: offer.keep },
    spaces: kitOf({ id, equipped }).spaces,
    blockedRuns: blockedRuns(character),
    stealth: inStealth(board, state, seat),
  };
}

export function view(setup: Setup, state: State, viewer: Viewer): View {
  const board = boardOf(setup.map);
  const characters = bySeat((seat) => characterView(board, state, seat, onTeam(viewer, seat)));
  const traps = state.traps.map(({ at, owner, sign, injuries }) => ({
    at,
    owner,
    sign: onTeam(viewer, owner) ? sign : null,
    injuries,
  }));
  return Object.assign(tableWith(state, characters, traps), {
    waiting: waitingFor(state),
    turnsLeft: state.result ? 0 : lastTurn(state) - Math.max(0, state.turn - 1),
    map: setup.map,
    superstar: setup.superstar,
    fameValues: setup.fame,
    secondCapture: setup.secondCapture,
    clock: setup.clock,
    hints: setup.hints,
  });
}

/** What the other team and spectators learn. There is no default, so a new type of event must be listed to compile. */
function inPublic(event: LogEvent): LogEvent {
  switch (event.type) {
    case "character":
      return { type: "character", seat: event.seat, id: null };
    case "draw":
      return { type: "draw", seat: event.seat, stars: event.stars, count: event.count, cards: null };
    case "keep":
      return { type: "keep", seat: event.seat, count: event.count, cards: null, discarded: event.discarded };
    case "give":
      return { type: "give", seat: event.seat, to: event.to, what: event.what, card: null };
    case "trap-set":
      return { type: "trap-set", seat: event.seat, at: event.at, sign: null };
    case "fight":
    case "lineup":
    case "turn":
    case "respawn":
    case "equip":
    case "unequip":
    case "run":
    case "teleport":
    case "crate":
    case "beacon":
    case "village":
    case "tower":
    case "flag-taken":
    case "flag-dropped":
    case "flag-fell":
    case "flag-passed":
    case "flag-returned":
    case "capture":
    case "trap-sprung":
    case "hideout":
    case "walls":
    case "demolish":
    case "heal":
    case "blast":
    case "stun":
    case "reload":
    case "use":
    case "done":
    case "end-turn":
    case "hq-event":
    case "fame":
    case "timeout":
    case "result":
      return event;
  }
}

export const tell = (event: LogEvent, viewer: Viewer): LogEvent =>
  "seat" in event && onTeam(viewer, event.seat) ? event : inPublic(event);
