import type { JSX } from "preact";
import { lazy } from "../../shell/lazy.tsx";
import type { Connection } from "../connection/connection.ts";

const Plans = lazy(async () => (await import("./Plans.tsx")).Plans);

/** Most matches have no date and no briefing, and download nothing for them. */
export function PlansIfAny({ match }: { match: Connection }): JSX.Element | null {
  const { startsAt, briefing } = match.snapshot.value;
  return startsAt || briefing ? <Plans match={match} /> : null;
}
