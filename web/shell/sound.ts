import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

/** A pitch in hertz, a length in seconds, and optionally a timbre. */
export type Note = readonly [hertz: number, seconds: number, wave?: OscillatorType];

export const muted = signal(recall<boolean>("muted") ?? false);

export function toggleMute(): void {
  muted.value = !muted.value;
  remember("muted", muted.value);
  wakeSpeaker();
}

let speaker: AudioContext | undefined;

/** Safari lets sound start only inside a tap or a key press, and wants another after a call or a locked screen. */
function wakeSpeaker(): void {
  if (muted.peek()) return;
  speaker ??= new AudioContext();
  if (speaker.state !== "running") speaker.resume();
}

for (const gesture of ["click", "keydown"]) globalThis.addEventListener?.(gesture, wakeSpeaker, true);

/** Plays notes one after another. A sleeping speaker would keep them for the next tap, so it is given none. */
export function playNotes(notes: readonly Note[], volume = 0.06): void {
  if (muted.peek() || speaker?.state !== "running") return;
  let start = speaker.currentTime;
  for (const [frequency, seconds, type = "triangle"] of notes) {
    const voice = new OscillatorNode(speaker, { frequency, type });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(fade).connect(speaker.destination);
    voice.start(start);
    start += seconds;
    voice.stop(start);
  }
}
