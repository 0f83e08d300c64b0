import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import { briefingSchema, parse, schedulingSchema } from "../../wire/requests.ts";
import { isSame } from "../same.ts";
import { completed, readOptions } from "./creation.ts";
import type { Handler } from "./handler.ts";
import type { OpenMatch } from "./open.ts";
import { needHost, type Rights } from "./rights.ts";
import { begin } from "./seats.ts";

const DAY_MS = 86_400_000;

export function checkStart(at: number): void {
  if (at <= Date.now()) throw refuse("start-in-past");
  if (at > Date.now() + LIMITS.scheduleDays * DAY_MS) throw refuse("start-too-far");
}

const schedule: Handler = {
  bar: (_match, { status }, { host }) => (!host ? "host-only" : status === "lobby" ? null : "already-started"),
  change({ match: { situation }, command }) {
    const { at, bots } = parse(schedulingSchema, command);
    if (at !== null) checkStart(at);
    const schedule = at === null ? null : { at, bots };
    if (isSame(schedule, situation.schedule ?? null)) return null;
    return { situation: { ...situation, schedule }, events: [{ type: "start-scheduled", startsAt: at, bots }] };
  },
};

/** Its event is told to everyone, so it says nothing of what was written. */
const brief: Handler = {
  bar: (_match, { status }, { host }) => (!host ? "host-only" : status === "finished" ? "match-over" : null),
  change({ match: { situation }, command }) {
    const written = parse(briefingSchema, command);
    const briefing = Object.values(written).some(Boolean) ? written : null;
    if (isSame(briefing, situation.briefing ?? null)) return null;
    return { situation: { ...situation, briefing }, events: [{ type: "briefing-changed" }] };
  },
};

export const PLANNING: Record<string, Handler> = { schedule, brief };

/** A server that was off at the time starts the match when it is back, so that no clock runs while nobody can play. */
export function startIfDue(match: OpenMatch): void {
  const { schedule } = match.situation;
  if (schedule && schedule.at <= Date.now()) begin(match, schedule.bots);
}

/** Replaces a lobby's options. Each seat keeps its holder, and so its links. */
export function changeOptions(match: OpenMatch, rights: Rights, options: unknown): void {
  needHost(rights);
  const { game, header, situation } = match;
  if (situation.status !== "lobby") throw refuse("already-started");
  const setup = completed(game, readOptions(game.id, options).setup, header.hostKey, match.setup);
  const chairs = Object.fromEntries(game.seats(setup).map(({ seat }) => [seat, match.chair(seat)]));
  const unseated = Object.entries(situation.chairs).flatMap(([seat, { holder }]) =>
    holder && !chairs[seat] ? `${seat} (${holder.name})` : [],
  );
  if (unseated.length > 0) throw refuse("seat-in-use", `Free these first: ${unseated.join(", ")}.`);
  if (isSame(setup, match.setup)) return;
  match.record({ setup, situation: { ...situation, chairs }, events: [{ type: "options-changed" }] });
}
