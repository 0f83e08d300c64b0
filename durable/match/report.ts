import { resultByCorner, scoreByCorner } from "../../rules/event/corners.ts";
import type { Score, TableResult } from "../../rules/event/types.ts";
import { eventAt } from "../addresses.ts";
import type { Env } from "../env.ts";
import type { Job } from "../jobs.ts";
import { failureOf, type Outcome, passes } from "../outcome.ts";
import type { OpenMatch } from "./open.ts";

/** What a match tells its event. */
export interface Report {
  match: string;
  version: number;
  score: Score | null;
  result: TableResult | null;
  /** The match is being deleted, by its host or because its time is up. */
  deleted?: true;
}

/** All that a match knows of its event's object. */
export interface ReportTaker {
  report(report: Report): Promise<Outcome<void>>;
}

/** The last result that was sent. The event has acknowledged it if `retry` is null. */
interface Delivery {
  news: string;
  retry: object | null;
}

const KEY = "report";

const newsIn = ({ score, result }: Report): string => JSON.stringify([score, result]);

export function reportOf({ game, setup, sides, situation: { state }, header, version }: OpenMatch): Report {
  const result = state === null ? null : game.result(state);
  return {
    match: header.id,
    version,
    score: state === null ? null : scoreByCorner(sides, game.score(setup, state)),
    result: result && resultByCorner(sides, result),
  };
}

/** An event that is gone has nothing left to hear. */
export async function sendReport(env: Env, event: string, report: Report): Promise<void> {
  await passes(eventAt<ReportTaker>(env, event).report(report), "no-event");
}

/** Tells a match's event how it stands. A lost score is mended by the next, but a result is sent until acknowledged. */
export class Reporter {
  private told: string;
  private acknowledged: string | undefined;

  constructor(
    private readonly match: OpenMatch,
    private readonly event: string,
    private readonly storage: SyncKvStorage,
  ) {
    // Merely waking up is no news.
    this.told = newsIn(reportOf(match));
    const delivery = storage.get<Delivery>(KEY);
    this.acknowledged = delivery?.retry === null ? delivery.news : undefined;
  }

  /** Sends a new score at once, and gives the job of sending a result. A correction after the end is a new result. */
  tell(isStored: () => boolean): Job[] {
    const report = reportOf(this.match);
    const news = newsIn(report);
    const send = (): Promise<void> => sendReport(this.match.env, this.event, report);
    if (news !== this.told) {
      this.told = news;
      // A result that is corrected and then restored must be sent again.
      this.acknowledged = undefined;
      if (!report.result) send().catch(failureOf);
    }
    if (!report.result || news === this.acknowledged) return [];
    const run = async (): Promise<void> => {
      await send();
      if (!isStored() || news !== this.told) return;
      this.acknowledged = news;
      this.storage.put(KEY, { news, retry: null } satisfies Delivery);
    };
    return [{ name: `report ${news}`, run }];
  }
}
