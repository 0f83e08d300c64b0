import { fieldOf } from "../../rules/event/field.ts";
import { FEWEST_TEAMS, MOST_TEAMS, mostRounds, usualRounds } from "../../rules/event/types.ts";
import { refuse } from "../../wire/errors.ts";
import type { EventEdit } from "../../wire/event-requests.ts";
import { checkStart } from "../match/planning.ts";
import { isSame } from "../same.ts";
import { type Course, type Entry, type EventHeader, hasStarted, withStatus } from "./record.ts";

export const capacityOf = ({ signUp, format }: EventHeader): number =>
  Math.min(signUp?.capacity ?? Infinity, MOST_TEAMS[format]);

export const withTeams = (header: EventHeader, teams: number[], change: Partial<Entry>): EventHeader => ({
  ...header,
  teams: header.teams.map((entry, team) => (teams.includes(team) ? { ...entry, ...change } : entry)),
});

/** Free places go to the first on the waiting list. With `checkIn`, those who are not present lose theirs. */
function promoted(header: EventHeader, checkIn = false): EventHeader {
  const field = fieldOf(header.teams, header.order, checkIn, capacityOf(header));
  const absent = withStatus(header).filter((team) => !field.includes(team));
  return withTeams(withTeams(header, absent, { status: "absent" }), field, { status: undefined });
}

/** The event with nothing played, and drawn from the teams that it now has. Too few leave it gathering. */
function drawn(header: EventHeader): Course {
  const seeds = withStatus(header);
  const rounds = Math.min(header.rounds ?? usualRounds(seeds.length), mostRounds(seeds.length));
  const draw = seeds.length < FEWEST_TEAMS ? null : { seeds, ...(header.format === "swiss" && { rounds }) };
  return { header: { ...header, draw }, records: [] };
}

/** After a change of teams or format, before the start. */
export const redrawn = (header: EventHeader): Course =>
  header.draw ? drawn(header) : { header: promoted(header), records: [] };

/** Closes sign-up and check-in, and makes the draw. Where there was a check-in, only those present are in it. */
export const begun = (header: EventHeader): Course =>
  drawn({ ...promoted(header, header.checkIn), checkIn: false, signUp: null });

function checkRounds({ rounds, format }: EventHeader, teams: number): void {
  const most = mostRounds(teams);
  if (format === "swiss" && (rounds ?? 0) > most)
    throw refuse("too-many-rounds", `With ${teams} teams, the most is ${most}.`);
}

/** The organiser's own `begin` is refused where the clock's would make do. */
export function begin(course: Course): Course {
  if (course.header.draw) return course;
  const next = begun(course.header);
  const count = withStatus(next.header).length;
  if (!next.header.draw) throw refuse("too-few-teams", `It takes ${FEWEST_TEAMS}, and ${count} would play.`);
  checkRounds(next.header, count);
  return next;
}

const OF_THE_DRAW = ["format", "rounds", "topCut", "signUp", "checkIn"] as const;

export function edited({ header: before, records }: Course, { signUp, ...edit }: EventEdit, isFirst = false): Course {
  const given = Object.fromEntries(Object.entries(edit).filter(([, value]) => value !== undefined));
  const header: EventHeader = { ...before, ...given };
  const most = MOST_TEAMS[header.format];
  if (signUp !== undefined) header.signUp = signUp && { ...signUp, capacity: signUp.capacity ?? most };
  const { startsAt } = header.timetable;
  // Otherwise the first tables, which open as they are drawn, would be forfeited days before anyone was due.
  if (startsAt === null && header.timetable.graceMinutes !== null)
    throw refuse("bad-request", "timetable: A grace period needs a start time.");
  if (startsAt !== before.timetable.startsAt) {
    // Once under way, moving the start is how the later rounds are moved, and it may well lie in the past.
    if (startsAt !== null) checkStart(hasStarted(records) ? Math.max(startsAt, Date.now() + 1) : startsAt);
    header.stalled = false;
  }
  if (!isFirst && OF_THE_DRAW.every((key) => isSame(header[key], before[key]))) {
    // A grace period that is new counts from now.
    const isNew = header.timetable.graceMinutes !== before.timetable.graceMinutes;
    return {
      header,
      records: records.map((record) =>
        isNew && record.stage?.status === "open" ? { ...record, stage: undefined } : record,
      ),
    };
  }
  if (hasStarted(records)) throw refuse("event-started");
  if (header.format !== "swiss" && (edit.rounds || edit.topCut))
    throw refuse("bad-request", "rounds, topCut: Only a Swiss event has these.");
  const count = withStatus(header).length;
  if (Math.max(count, header.signUp?.capacity ?? 0) > most) throw refuse("too-many-teams", `The limit is ${most}.`);
  const gathers = header.signUp !== null || header.checkIn || !header.draw;
  checkRounds(header, gathers ? Math.max(count, capacityOf(header)) : count);
  return redrawn(gathers ? { ...header, draw: null } : header);
}
