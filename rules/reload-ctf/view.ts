import type { Viewer } from "../game.ts";
import { inStealth } from "./attack.ts";
import { boardOf, type Grid } from "./board.ts";
import { waitingFor } from "./clock.ts";
import { tableWith } from "./copy.ts";
import { lastTurn } from "./fame.ts";
import { blockedRuns, kitOf } from "./kit.ts";
import { bySeat, teammateOf } from "./seats.ts";
import type { CharacterView, LogEvent, Seat, Setup, State, View } from "./types.ts";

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
  });
}

export function tell(event: LogEvent, viewer: Viewer): LogEvent {
  if (!("seat" in event) || onTeam(viewer, event.seat)) return event;
  const { seat } = event;
  switch (event.type) {
    case "character":
      return { type: "character", seat, id: null };
    case "draw":
      return { type: "draw", seat, stars: event.stars, count: event.count, cards: null };
    case "keep":
      return { type: "keep", seat, count: event.count, cards: null, discarded: event.discarded };
    case "give":
      return { type: "give", seat, to: event.to, what: event.what, card: null };
    case "trap-set":
      return { type: "trap-set", seat, at: event.at, sign: null };
    default:
      return event;
  }
}
