import type { BotLevel, Result, Ruling } from "../game.ts";
import type { Corner } from "./corners.ts";

export const EVENT_FORMATS = ["round-robin", "knockout"] as const;
export type EventFormat = (typeof EVENT_FORMATS)[number];

export const FEWEST_TEAMS = 2;
/** Sixteen teams already make a round robin of 120 tables. */
export const MOST_TEAMS: Record<EventFormat, number> = { "round-robin": 16, knockout: 64 };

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
}
