import { discard } from "./deck.ts";
import { score } from "./fame.ts";
import { carries, moveFlag, prizeOf, returnFlags } from "./flag.ts";
import { DICE, RELOAD_AT } from "./numbers.ts";
import type { Play } from "./play.ts";
import { teammateOf, teamOf } from "./seats.ts";
import type { Hex, Seat } from "./types.ts";

export interface Wound {
  victim: Seat;
  by: Seat;
  /** Already in the victim's injury zone. */
  injuries: number;
}

function reload(play: Play, { victim, by }: Wound, at: Hex): void {
  const { state } = play;
  const character = state.characters[victim];
  const { beacons } = character;
  const discarded = [...character.equipped, ...character.backpack];
  // A discarded backpack is shown to everyone.
  play.revealed = true;
  discard(play, discarded);
  state.beacons = [...state.beacons, ...Array<Hex>(beacons).fill(at)];
  const cleared = { injuries: 0, pool: DICE, line: [], assigned: [], equipped: [], backpack: [], beacons: 0 };
  Object.assign(character, cleared, { at: null, adjusting: null, stunned: false, reloaded: true });
  play.events.push({ type: "reload", seat: victim, by, at, discarded, beacons });
  if (!carries(state, victim)) return;
  moveFlag(play, prizeOf(victim), { at });
  play.events.push({ type: "flag-fell", seat: victim, flag: prizeOf(victim), at });
}

/** Scores the wounds of one fight, trap or blast, and RELOADs whoever has four injuries. */
export function settleWounds(play: Play, wounds: Wound[]): void {
  const { characters } = play.state;
  for (const wound of wounds) {
    const { at, injuries } = characters[wound.victim];
    const team = teamOf(wound.by);
    if (injuries >= RELOAD_AT && at !== null) {
      reload(play, wound, at);
      score(play, team, "reload");
      if (characters[teammateOf(wound.by)].at === at) score(play, team, "spirit");
    } else if (wound.injuries > 0) score(play, team, "injury");
  }
  // [H] Everyone RELOADed has left before a fallen flag looks for a defender.
  returnFlags(play);
}

export function stun(play: Play, seat: Seat): void {
  const character = play.state.characters[seat];
  if (character.at === null) return;
  character.stunned = true;
  play.events.push({ type: "stun", seat });
}
