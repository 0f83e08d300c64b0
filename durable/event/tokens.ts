import type { EventKeys } from "../../wire/event.ts";
import { derivedToken, keyOf } from "../keys.ts";
import { holderOf, keysOfToken } from "../match/seats.ts";
import type { Holder } from "../match/situation.ts";
import type { Entry, EventHeader } from "./record.ts";

// Every token that the organiser hands out derives from theirs, and works at each of the event's tables. So the event
// can seat people at a new table, with nobody there to ask, while storing no token.

const REFEREE = "referee";
const hostOf = (organiser: string): string => derivedToken(organiser, "tables");
const purposeOf = (team: number, replaced?: number): string => `team:${team}${replaced ? `:${replaced}` : ""}`;

const invited = (organiser: string, name: string, invitation: string): Holder => ({
  ...holderOf(name, derivedToken(hostOf(organiser), invitation)),
  invitation,
});

export const teamHolder = (organiser: string, { name, bot, replaced }: Entry, team: number): Holder | null =>
  bot ? null : invited(organiser, name, purposeOf(team, replaced));

export const refereeHolder = (organiser: string, name: string | null): Holder | null =>
  name === null ? null : invited(organiser, name, REFEREE);

type Locks = Pick<EventHeader, "organiserKey" | "hostKey" | "holders" | "referee">;

export const locksFor = (organiser: string, teams: Entry[], refereeName: string | null): Locks => ({
  organiserKey: keyOf(organiser),
  hostKey: keyOf(hostOf(organiser)),
  holders: teams.map((entry, team) => teamHolder(organiser, entry, team)),
  referee: refereeHolder(organiser, refereeName),
});

/** A team that signed up made its own token. It gets a second one, for the organiser to print or show again. */
export function withSpareLinks(header: EventHeader, organiser: string): EventHeader {
  if (header.holders.every((holder) => !holder || holder.invitation)) return header;
  const holders = header.holders.map((holder, team) => {
    if (!holder || holder.invitation) return holder;
    const invitation = purposeOf(team);
    return { ...holder, invitation, readmitted: [keysOfToken(derivedToken(hostOf(organiser), invitation))] };
  });
  return { ...header, holders };
}

export function keysFor({ teams, holders, referee }: EventHeader, organiser: string): EventKeys {
  const host = hostOf(organiser);
  return {
    teams: teams.map(({ replaced }, team) => (holders[team] ? derivedToken(host, purposeOf(team, replaced)) : null)),
    names: teams.some(({ unapproved }) => unapproved) ? teams.map(({ name }) => name) : undefined,
    host,
    referee: referee && derivedToken(host, REFEREE),
  };
}
