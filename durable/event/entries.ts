import { isOver, sideOf } from "../../rules/event/fixture.ts";
import { MOST_TEAMS } from "../../rules/event/types.ts";
import { refuse } from "../../wire/errors.ts";
import { EVENT_LIMITS } from "../../wire/event.ts";
import type { EventCommand, TableCommand } from "../../wire/event-requests.ts";
import { keyOf } from "../keys.ts";
import { checkLength, holderOf } from "../match/seats.ts";
import type { Holder } from "../match/situation.ts";
import { begin, capacityOf, edited, redrawn, withTeams } from "./draw.ts";
import { type Course, type Entry, type EventHeader, hasStarted, tablesOf, withStatus } from "./record.ts";
import { type Caller, needOrganiser, needTeam, teamWith } from "./rights.ts";
import { teamHolder } from "./tokens.ts";

function entryOf({ teams }: EventHeader, team: number): Entry {
  const entry = teams[team];
  if (!entry) throw refuse("no-team");
  return entry;
}

/** A team that left before it was drawn has given its name up. */
function checkName({ teams, draw }: EventHeader, name: string, own?: number): void {
  checkLength(name);
  const holdsIt = (entry: Entry, team: number): boolean =>
    team !== own &&
    entry.name.toLowerCase() === name.toLowerCase() &&
    (entry.status !== "withdrawn" || Boolean(draw?.seeds.includes(team)));
  if (teams.some(holdsIt)) throw refuse("duplicate-team", `See "${name}".`);
}

function appended(header: EventHeader, entry: Entry, holder: Holder | null): EventHeader {
  const { teams, holders, order } = header;
  checkName(header, entry.name);
  if (teams.length >= EVENT_LIMITS.entries) throw refuse("event-full");
  return { ...header, teams: [...teams, entry], holders: [...holders, holder], order: [...order, teams.length] };
}

export function signedUp(course: Course, name: string, token: string): Course {
  const { header } = course;
  const { signUp, timetable, teams, checkIn } = header;
  if (teamWith(header, keyOf(token)) >= 0) return course;
  if (!signUp || (timetable.startsAt ?? Infinity) <= Date.now()) throw refuse("sign-up-closed");
  const room = capacityOf(header) + (signUp.waitingList ? EVENT_LIMITS.waitingList : 0);
  if (teams.filter(({ status }) => status !== "withdrawn").length >= room) throw refuse("event-full");
  const standing: Partial<Entry> = signUp.approval ? { status: "pending", unapproved: true } : { status: "waiting" };
  // Whoever signs up during the check-in is plainly there.
  const entry: Entry = { name, bot: null, ...standing, ...(checkIn && { present: true }) };
  return redrawn(appended(header, entry, holderOf(name, token)));
}

/** Gives a team a place on the organiser's word, which outranks the capacity. */
function admitted({ header: before, records }: Course, team: number): Course {
  const { format, draw } = before;
  const header = withTeams(before, [team], { status: undefined, unapproved: undefined });
  const isDrawn = draw?.seeds.includes(team);
  const isLate = draw && hasStarted(records);
  const hasRoundLeft =
    (draw?.pairings?.at(-1)?.round ?? 0) < (draw?.rounds ?? 0) && !tablesOf(before, records).every(isOver);
  if (isLate && !isDrawn && !hasRoundLeft) throw refuse("no-late-teams");
  const count = isLate ? draw.seeds.length + Number(!isDrawn) : withStatus(header).length;
  if (count > MOST_TEAMS[format]) throw refuse("too-many-teams", `The limit is ${MOST_TEAMS[format]}.`);
  if (!isLate) return redrawn(header);
  return { header: isDrawn ? header : { ...header, draw: { ...draw, seeds: [...draw.seeds, team] } }, records };
}

/** Once its tables are due, a team stays in the draw and forfeits them. Before that, the draw is made again without it. */
function withdrawn(course: Course, team: number): Course {
  const { header: before, records } = course;
  if (entryOf(before, team).status === "withdrawn") return course;
  const header = withTeams(before, [team], { status: "withdrawn" });
  return hasStarted(records) || (header.draw && header.roundAhead !== 1) ? { header, records } : redrawn(header);
}

/** The match that the team is playing must hear of it too. */
function reseated({ header, records }: Course, team: number, change: Partial<Entry>, holder: Holder | null): Course {
  const tables = tablesOf(header, records);
  return {
    header: { ...withTeams(header, [team], change), holders: header.holders.with(team, holder) },
    records: tables.map((table, index) => {
      const record = records[index] as Course["records"][number];
      return holder && table.match && !table.result && sideOf(table, team) ? { ...record, reseat: true } : record;
    }),
  };
}

function checkedIn(course: Course, caller: Caller, team: number, present: boolean): Course {
  const { header, records } = course;
  const { checkIns = 0, present: was = false } = entryOf(header, team);
  if (was === present) return course;
  if (!header.checkIn) throw refuse("check-in-closed");
  // A team can always say that it is there, and take that back only so often, since each change is a row written.
  if (caller !== "organiser" && !present && checkIns >= EVENT_LIMITS.takeBacks) throw refuse("too-many-changes");
  return { header: withTeams(header, [team], { present: present || undefined, checkIns: checkIns + 1 }), records };
}

/** Carries out a command about the teams or the event itself. `token` is the caller's. */
export function managed(
  course: Course,
  caller: Caller,
  token: string,
  command: Exclude<EventCommand, TableCommand>,
): Course {
  const { header, records } = course;
  if (command.type === "leave") return withdrawn(course, needTeam(caller));
  if (command.type === "check-in" && (command.team ?? caller) === caller)
    return checkedIn(course, caller, needTeam(caller), command.present);
  needOrganiser(caller);
  switch (command.type) {
    case "check-in":
      return checkedIn(course, caller, command.team as number, command.present);
    case "add-team": {
      const [team, entry] = [
        header.teams.length,
        { name: command.name, bot: command.bot, ...(header.checkIn && { present: true as const }) },
      ];
      return admitted({ header: appended(header, entry, teamHolder(token, entry, team)), records }, team);
    }
    case "admit": {
      const { status, name } = entryOf(header, command.team);
      if (!status) return course;
      checkName(header, name, command.team);
      if (status !== "pending" || header.draw) return admitted(course, command.team);
      return redrawn(withTeams(header, [command.team], { status: "waiting", unapproved: undefined }));
    }
    case "withdraw":
      return withdrawn(course, command.team);
    case "rename-team": {
      const { team, name } = command;
      if (entryOf(header, team).name === name) return course;
      checkName(header, name, team);
      const holder = header.holders[team];
      return reseated(course, team, { name }, holder ? { ...holder, name } : null);
    }
    case "replace-link": {
      const entry = entryOf(header, command.team);
      const replaced = (entry.replaced ?? 0) + 1;
      return reseated(course, command.team, { replaced }, teamHolder(token, { ...entry, replaced }, command.team));
    }
    case "seed": {
      for (const team of command.order) entryOf(header, team);
      const order = [...new Set([...command.order, ...header.order])];
      if (`${order}` === `${header.order}`) return course;
      if (hasStarted(records)) throw refuse("event-started");
      return redrawn({ ...header, order });
    }
    case "begin":
      return begin(course);
    case "edit": {
      const { type: _type, id: _id, ...edit } = command;
      return edited(course, edit);
    }
  }
}
