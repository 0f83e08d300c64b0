import type { FightEvent } from "../../../rules/reload-ctf/events.ts";
import { type Note, playNotes } from "../../shell/sound.ts";
import { IMPACT } from "./strike.ts";

const rising = (...pitches: number[]): Note[] => pitches.map((pitch) => [pitch, 0.13]);

/** A version makes one sound: the first here that it has an event for. */
const SOUNDS: Record<string, Note[]> = {
  capture: [...rising(523, 659, 784, 659), [1047, 0.5]],
  reload: rising(392, 311, 233, 156),
  "flag-taken": rising(587, 880),
  "flag-returned": rising(880, 587),
  "trap-sprung": rising(220, 147),
  turn: rising(660, 880),
  fame: [[1319, 0.14, "sine"]],
  draw: rising(494, 622),
  run: [[262, 0.06]],
};

export function soundOf(events: { type: string; seat?: string }[], you: string[]): void {
  const heard = events.filter(({ type, seat = "" }) => type !== "turn" || you.includes(seat));
  const notes = Object.entries(SOUNDS).find(([name]) => heard.some(({ type }) => type === name))?.[1];
  if (notes) playNotes(notes, 0.04);
}

/** A rest while the fighters square up, three cracks, and then a thud or a whistle. */
export function soundOfFight({ kind, harm }: FightEvent): void {
  const crack: Note = [kind === "ranged" ? 620 : 170, 0.09, "square"];
  const end: Note = harm.attacker.injuries + harm.target.injuries > 0 ? [80, 0.3, "sawtooth"] : [1400, 0.2, "sine"];
  playNotes([[0, IMPACT / 1000 - 3 * crack[1]], crack, crack, crack, end], 0.03);
}
