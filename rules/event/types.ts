import type { BotLevel, Result, Ruling } from "../game.ts";
import type { Corner } from "./corners.ts";

export const EVENT_FORMATS = ["round-robin", "knockout", "swiss"] as const;
export type EventFormat = (typeof EVENT_FORMATS)[number];

export const FEWEST_TEAMS = 2;
/** Sixteen teams already make a round robin of 120 tables. */
export const MOST_TEAMS: Record<EventFormat, number> = { "round-robin": 16, knockout: 64, swiss: 128 };

export const TOP_CUTS = [2, 4, 8] as const;
const MOST_SWISS_ROUNDS = 32;

/** Past this, some teams would have to meet twice. */
export const mostRounds = (teams: number): number => Math.min(teams % 2 === 0 ? teams - 1 : teams, MOST_SWISS_ROUNDS);

/** Enough to leave one team unbeaten. */
export const usualRounds = (teams: number): number => Math.max(1, Math.ceil(Math.log2(teams)));

/** Why a team is not being paired: it awaits approval or a place, it missed the check-in, or it has left. */
export const TEAM_STATUSES = ["pending", "waiting", "absent", "withdrawn"] as const;
export type TeamStatus = (typeof TEAM_STATUSES)[number];

/** How a result that no match gave came about, where it was not simply the organiser's word. */
export const GROUNDS = ["withdrawn", "no-show", "scored", "agreed"] as const;
export type Grounds = (typeof GROUNDS)[number];

/** A team of the event. Everything else refers to it by its place in the organiser's list, from 0. */
export interface Entrant {
  name: string;
  bot: BotLevel | null;
}

/** The reason of a result that the organiser gave. */
export const SETTLED = "organiser";

/** The reason of a result between two bots that kept tying. */
export const SEEDING = "seeding";

/** Why a table is to be played again: the organiser said so, its match was deleted, or an earlier result changed. */
export const CLEARINGS = ["organiser", "deleted", "earlier-result"] as const;
export type Clearing = (typeof CLEARINGS)[number];

export type Score = Record<Corner, number>;
export type TableResult = Result<Corner>;
export type TableRuling = Ruling<Corner>;

/** What has happened at one table. */
export interface Progress {
  match: string | null;
  score: Score | null;
  result: TableResult | null;
  /** It is played with the cardboard game, so it has no match and waits for a score. */
  cardboard?: true;
  /** The scores that its teams have given, until they agree. */
  claimed?: Partial<Record<Corner, Score>>;
}

/** `open` has both teams free to play. `tied` is a knockout match that sent no single team on. */
export type TableStatus = "waiting" | "open" | "playing" | "tied" | "finished" | "bye";

/** A side is null at a bye, and while a knockout waits for an earlier table. */
export interface Fixture extends Record<Corner, number | null> {
  /** From 1. */
  round: number;
  status: TableStatus;
  /** In a knockout, the table that the winner goes to. */
  next: number | null;
  /** It is in the knockout that ends a Swiss event. */
  cut?: true;
}

export type Pairing = Pick<Fixture, "round" | Corner>;

/** Who plays whom. With the results, it gives every table. */
export interface Draw {
  /** The teams that take part, the first seed first. */
  seeds: number[];
  /** In a Swiss event: how many rounds it has, those paired so far, and the seeds of its top cut once they are known. */
  rounds?: number;
  pairings?: Pairing[];
  cut?: number[];
}

export interface Timetable {
  startsAt: number | null;
  /** From the start of one round to that of the next. Without it, a round starts as soon as it can. */
  roundMinutes: number | null;
  breaks: { afterRound: number; minutes: number; name: string }[];
  /** How long an open table waits for a team that has not said it is there. Without it, for ever. */
  graceMinutes: number | null;
}

export interface Played extends Fixture, Progress {}

export interface Standing {
  /** Teams that nothing separates share a rank. */
  rank: number;
  team: number;
  played: number;
  won: number;
  shared: number;
  lost: number;
  scored: number;
  conceded: number;
  points: number;
  /** In a Swiss event, the points of the teams that it has met. */
  rivals?: number;
}
