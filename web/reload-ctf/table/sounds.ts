import { type Note, playNotes } from "../../shell/sound.ts";

const rising = (...pitches: number[]): Note[] => pitches.map((pitch) => [pitch, 0.13]);

const ROLL = [190, 150, 220, 170, 130].map((pitch): Note => [pitch, 0.05, "square"]);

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

export function soundOf(events: { type: string; seat?: string }[], you: string[], rolling = false): void {
  const heard = events.filter(({ type, seat = "" }) => type !== "turn" || you.includes(seat));
  const notes = Object.entries(SOUNDS).find(([name]) => heard.some(({ type }) => type === name))?.[1];
  if (rolling) playNotes(ROLL, 0.02);
  else if (notes) playNotes(notes, 0.04);
}
