import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

/** A pitch in hertz, a length in seconds, and optionally a timbre. */
export type Note = readonly [hertz: number, seconds: number, wave?: OscillatorType];

export const muted = signal(recall<boolean>("muted") ?? false);

export function toggleMute(): void {
  muted.value = !muted.value;
  remember("muted", muted.value);
}

let speaker: AudioContext | undefined;

/** Plays notes one after another. Browsers allow no sound until the visitor has touched the page. */
export function playNotes(notes: readonly Note[], volume = 0.06): void {
  if (muted.peek() || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  speaker.resume();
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
