import { type Note, playNotes } from "../../shell/sound.ts";

const SIREN: Note[] = [
  [880, 0.22, "square"],
  [660, 0.22, "square"],
];

const CUES = {
  alarm: { notes: [...SIREN, ...SIREN, ...SIREN], volume: 0.16, buzz: [400, 120, 400, 120, 400] },
  question: {
    notes: [
      [587, 0.16],
      [740, 0.16],
      [988, 0.4],
    ],
    volume: 0.25,
    buzz: [250, 100, 250],
  },
  triumph: {
    notes: [
      [523, 0.11],
      [659, 0.11],
      [784, 0.11],
      [1047, 0.45],
    ],
    volume: 0.12,
    buzz: [80],
  },
  setback: {
    notes: [
      [311, 0.2],
      [233, 0.45],
    ],
    volume: 0.12,
    buzz: [200],
  },
} satisfies Record<string, { notes: Note[]; volume: number; buzz: number[] }>;

export type Cue = keyof typeof CUES;

/** Sound and vibration, for a phone that is in a pocket on a noisy street. */
export function cue(kind: Cue): void {
  const { notes, volume, buzz } = CUES[kind];
  playNotes(notes, volume);
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzz);
}
