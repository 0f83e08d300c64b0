import { type Signal, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Review } from "../../../rules/reload-ctf/coach/review.ts";
import type { LogEvent } from "../../../rules/reload-ctf/events.ts";
import { SEATS_OF } from "../../../rules/reload-ctf/seats.ts";
import type { Seat, Team } from "../../../rules/reload-ctf/types.ts";
import { isServiceEvent } from "../../match/serviceEvents.ts";
import { language } from "../../shell/language.ts";
import { coach } from "../coach/coach.ts";
import type { Moment } from "../replay/reel.ts";

/** One team's review of a match. */
export interface Study extends Review {
  team: Team;
  moments: Moment[];
  /** The seats whose choices were judged. */
  judged: Seat[];
}

interface Studying {
  /** From 0 to 1. */
  progress: Signal<number>;
  study: Signal<Study | null>;
}

const begun = new WeakMap<Moment[], Partial<Record<Team, Studying>>>();

function begin(moments: Moment[], team: Team, you: string[]): Studying {
  const [progress, study] = [signal(0), signal<Study | null>(null)];
  const judged = SEATS_OF[team].filter((seat) => you.includes(seat));
  const played = moments.map(({ view, events }) => ({
    view,
    events: events.filter((one) => !isServiceEvent(one)) as LogEvent[],
  }));
  const tick = proxy((share: number) => {
    progress.value = share;
  });
  coach().then(async ({ calls }) => {
    study.value = { ...(await calls.review(played, team, judged, tick)), team, moments, judged };
  });
  return { progress, study };
}

/** Worked out once, so that coming back from a lesson, the replay or a practice is instant. */
export function studyOf(moments: Moment[], team: Team, you: string[]): Studying {
  const known = begun.get(moments) ?? {};
  begun.set(moments, known);
  known[team] ??= begin(moments, team, you);
  return known[team];
}

export const inPoints = (change: number): number => Math.round(change * 100);

export const signed = (change: number): string =>
  inPoints(change).toLocaleString(language.value, { signDisplay: "exceptZero" }).replace("-", "−");
