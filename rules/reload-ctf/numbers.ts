import type { FameKind, Sign } from "./types.ts";

export const DICE = 5;
/** The injury that is a RELOAD. */
export const RELOAD_AT = 4;
export const HANDS = 2;

export const SPACES = { run: [4, 3, 2], loot: [2, 2, 1], activate: [3, 1], build: [3, 2] } as const;

/** Each character's pieces. */
export const WALLS = 3;
export const TRAPS_PER_SIGN = 2;
export const SIGNS = ["rock", "paper", "scissors"] as const satisfies Sign[];

export const HQ_TOKENS = 21;
export const TURNS_PER_ROUND = 4;
export const LAST_TURN = 24;
export const CAPTURES_TO_END = 2;

export const SUPERSTAR = { default: 120, min: 10, max: 1000 } as const;
export const MAX_FAME_VALUE = 1000;
export const FAME: Record<FameKind, number> = {
  capture: 25,
  reload: 7,
  hq: 4,
  beacon: 4,
  injury: 3,
  spirit: 2,
  trap: 2,
};
export const FAME_KINDS = Object.keys(FAME) as FameKind[];

const DAY = 86_400_000;
/** Milliseconds for each kind of waiting. A turn's time covers its cards, its respawn and its traps. */
export const CLOCKS = {
  live: { "set-up": 60_000, turn: 90_000, adjust: 30_000 },
  daily: { "set-up": DAY, turn: DAY, adjust: DAY },
} as const;
