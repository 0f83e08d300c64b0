import type { Result, Text } from "../game.ts";
import type { Board } from "./board.ts";
import { defaultsFor, type Team } from "./teams.ts";

export const CARDS = ["shield", "steal", "second-chance", "shuffle"] as const;
export type Card = (typeof CARDS)[number];

export const JUDGES = ["honour", "rival", "referee"] as const;
export type Judge = (typeof JUDGES)[number];

export const REFEREE = "referee";
export const MAX_ANSWER = 300;
export const MAX_MESSAGE = 280;
export const MAX_REASON = 120;
export const MAX_BONUSES = 200;
export const MAX_COPIES = 40;
export const MAX_BOT_SPEED = 100;

export interface Options {
  teams: number;
  open: number;
  startingCards: number;
  deck: Record<Card, number>;
  judge: Judge;
  minutes: number;
  challengeMinutes: number;
  barMinutes: number;
  verdictMinutes: number;
  secondChanceMinutes: number;
  shuffleMinutes: number;
  closingMinutes: number;
  /** How near its place a challenge begins; 0 asks for no proof of arrival. */
  arrivalMetres: number;
  photos: boolean;
  /** A team may walk to its next territory while its claim waits for a verdict. */
  moveOn: boolean;
  /** How many times faster than people the bots play, for a rehearsal. */
  botSpeed: number;
}

export const DEFAULTS: Options = {
  teams: 2,
  ...defaultsFor(2),
  startingCards: 1,
  judge: "honour",
  minutes: 120,
  challengeMinutes: 15,
  barMinutes: 30,
  verdictMinutes: 5,
  secondChanceMinutes: 2,
  shuffleMinutes: 2,
  closingMinutes: 10,
  arrivalMetres: 0,
  photos: false,
  moveOn: false,
  botSpeed: 1,
};

export interface Setup extends Options {
  board: Board;
}

/** A territory that has been revealed. Ids follow the order of revealing, so they say nothing about the board. */
export interface Revealed {
  id: string;
  /** Its position in the board's list. */
  index: number;
  status: "in-play" | "aside" | "withdrawn";
  owner: Team | null;
  locked: boolean;
  readBy: Team[];
  /** The teams that have paid for its hint. */
  hinted?: Team[];
  /** When each team's bar ends. */
  bars: Partial<Record<Team, number>>;
}

export interface Doing {
  territory: string;
  stage: "travel" | "challenge" | "verdict";
  steal: boolean;
  secondChance: boolean;
  /** The team began without its phone confirming the arrival. */
  unverified: boolean;
  deadline: number | null;
  /** The wrong answers of this attempt, while it has tries left. */
  wrong?: string[];
}

/** The window for a Second Chance. It opens whether or not the team holds the card, so it gives nothing away. */
export interface Chance {
  territory: string;
  deadline: number;
}

export type NoChance = "no-failure" | "after-steal" | "after-second-attempt" | "too-late" | "not-neutral";

export interface TeamState {
  hand: Card[];
  /** It resigned or was taken out. */
  out: boolean;
  doing: Doing | null;
  /** The territory that it walks to while its claim waits for a verdict. */
  heading: string | null;
  /** When the team last changed what it is doing. */
  since: number;
  /** The territory where it last began a challenge. */
  lastAt: string | null;
  /** Its phone confirmed that arrival, which then holds for a Second Chance too. */
  arrived: boolean;
  chance: Chance | null;
  /** Why there is no window, while there is none. */
  noChance: NoChance;
}

/** A reported success or a typed answer. Recent settled claims are kept for overturning, and others for their photos. */
export interface Claim {
  id: string;
  team: Team;
  territory: string;
  steal: boolean;
  /** The owner at the time, to whom an overturned steal goes back. */
  from: Team | null;
  unverified: boolean;
  madeAt: number;
  /** The absolute time at which it was made, once a pause has moved `origin`. */
  realTime?: number;
  /** `void`: the territory was decided some other way first, or the match was ended without its verdict. */
  status: "waiting" | "accepted" | "rejected" | "void";
  /** A verdict that waits for an earlier claim on the same territory. */
  held: boolean | null;
  deadline: number | null;
  photo: number | null;
  wrongAnswer: string | null;
}

/** A Shuffle that waits for `chooser` to say which territory stays. */
export interface Shuffle {
  by: Team;
  chooser: Team;
  since: number;
  deadline: number;
}

/** Points that an official gave, or took if they are negative. */
export interface Bonus {
  id: string;
  team: Team;
  points: number;
  reason: string;
  revoked?: true;
}

/** What an official has changed in a territory since the start. Null removes a field. */
export interface Amendment {
  name?: Text;
  challenge?: Text;
  hint?: Text | null;
  answers?: string[] | null;
  choices?: string[] | null;
  address?: string | null;
  lat?: number | null;
  lon?: number | null;
  outline?: null;
  /** False lets teams begin without the code, as when its poster is gone. */
  qr?: boolean;
}

export const ENDINGS = ["time", "host", "settled"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Times are in match time unless they say otherwise: milliseconds of play, which a pause does not advance. */
export interface State {
  /** The absolute time at which match time was 0, moved forward by each pause. */
  origin: number;
  pausedAt: number | null;
  endsAt: number;
  /** Set while no territory is neutral. */
  closesAt: number | null;
  /** Play has stopped, and the result waits for the last claims or steals. */
  ending: Ending | null;
  finishedAt: number | null;
  result: Result<Team> | null;
  /** An official has changed the board since the end. */
  corrected?: true;
  territories: Revealed[];
  /** Positions in the board's list that were withdrawn while hidden. */
  struck: number[];
  /** An unordered bag, kept sorted by card. */
  deck: Card[];
  discards: Card[];
  /** Only the teams of this match have a key. */
  teams: Record<Team, TeamState>;
  shuffle: Shuffle | null;
  claims: Claim[];
  /** The last message to everyone, with its absolute time. */
  message: { text: string; at: number } | null;
  galleryOpen: boolean;
  deletedPhotos?: number[];
  bonuses?: Bonus[];
  /** By position in the board's list. The setup stays as it was, so an earlier version reads as it did. */
  amendments?: Record<number, Amendment>;
}

/** An action may wait in a phone with no signal, so it can say what it meant: `territory`, and `free` for a free turning back. */
export type Action =
  | { type: "travel"; territory: string }
  | { type: "cancel"; territory?: string; free?: boolean }
  | { type: "begin"; territory?: string; arrived?: boolean }
  | { type: "report"; territory?: string; success: boolean; photo?: number }
  | { type: "answer"; territory?: string; text: string; photo?: number }
  | { type: "scan"; code: string }
  | { type: "hint"; territory?: string }
  | { type: "verdict"; claim: string; success: boolean }
  | { type: "play"; card: Card; territory?: string }
  | { type: "keep"; territory: string };

export type Command =
  | { type: "pause" }
  | { type: "resume" }
  | { type: "extend"; minutes: number }
  | { type: "end" }
  | { type: "withdraw"; territory: string }
  | { type: "take-out" | "bring-back"; team: Team }
  /** With `overturn: false` it is refused if someone else judged the claim first. */
  | { type: "verdict"; claim: string; success: boolean; overturn?: boolean }
  | { type: "correct"; territory: string; owner: Team | null; locked: boolean }
  | ({ type: "amend"; territory: string } & Amendment)
  | { type: "bonus"; team: Team; points: number; reason: string }
  | { type: "revoke-bonus"; bonus: string }
  | { type: "message"; text: string }
  | { type: "gallery"; open: boolean };
