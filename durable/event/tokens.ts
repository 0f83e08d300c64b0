import type { Entrant } from "../../rules/event/types.ts";
import type { EventKeys } from "../../wire/event.ts";
import { derivedToken, keyOf } from "../keys.ts";
import { holderOf } from "../match/seats.ts";
import type { Holder } from "../match/situation.ts";
import type { EventHeader } from "./record.ts";

// Every token of an event derives from the organiser's, and works at each of its tables. So the event can seat
// people at a new table, with nobody there to ask, while storing no token.

const REFEREE = "referee";
const teamPurpose = (team: number): string => `team:${team}`;
const hostOf = (organiser: string): string => derivedToken(organiser, "tables");

type Locks = Pick<EventHeader, "organiserKey" | "hostKey" | "holders" | "referee">;

export function locksFor(organiser: string, teams: Entrant[], refereeName: string | null): Locks {
  const host = hostOf(organiser);
  const invited = (name: string, invitation: string): Holder => ({
    ...holderOf(name, derivedToken(host, invitation)),
    invitation,
  });
  return {
    organiserKey: keyOf(organiser),
    hostKey: keyOf(host),
    holders: teams.map(({ name, bot }, team) => (bot ? null : invited(name, teamPurpose(team)))),
    referee: refereeName === null ? null : invited(refereeName, REFEREE),
  };
}

export function keysFor({ holders, referee }: EventHeader, organiser: string): EventKeys {
  const host = hostOf(organiser);
  return {
    teams: holders.map((holder, team) => holder && derivedToken(host, teamPurpose(team))),
    host,
    referee: referee && derivedToken(host, REFEREE),
  };
}
