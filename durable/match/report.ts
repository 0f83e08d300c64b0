import { eventAt } from "../event/address.ts";
import type { Report } from "../event/record.ts";
import { failureOf, unwrap } from "../outcome.ts";
import { alarmFor, type Retry, tried } from "../retry.ts";
import type { OpenMatch } from "./open.ts";

/** How far the result has got. It is pending from the moment the log holds it, with or without this record. */
interface Delivery {
  news: string;
  /** Null once the event has acknowledged it. */
  retry: Retry | null;
}

const KEY = "report";

const newsIn = ({ score, result }: Report): string => JSON.stringify([score, result]);

/** Tells a match's event how it stands. A lost score is mended by the next, but a result is sent until acknowledged. */
export class Reporter {
  private told: string;
  private delivery: Delivery | undefined;

  constructor(
    private readonly match: OpenMatch,
    private readonly storage: SyncKvStorage,
    /** Called when the alarm is no longer needed. */
    private readonly delivered: () => void,
  ) {
    // Merely waking up is no news.
    this.told = newsIn(this.report());
    this.delivery = storage.get<Delivery>(KEY);
  }

  /** Sends whatever is due without waiting for an answer, and gives the time at which to be called again. */
  tell(): number {
    const report = this.report();
    const news = newsIn(report);
    if (report.result) return this.tellResult(report, news);
    if (news !== this.told) this.send(report);
    this.told = news;
    return Infinity;
  }

  private tellResult(report: Report, news: string): number {
    // A referee's correction after the end is a new result.
    const retry = this.delivery?.news === news ? this.delivery.retry : { tries: 0, next: 0 };
    if (retry && retry.next <= Date.now()) {
      this.note({ news, retry: tried(retry.tries) });
      this.send(report).then((heard) => heard && this.acknowledge(news));
    }
    return alarmFor(this.delivery?.retry);
  }

  private acknowledge(news: string): void {
    // The match may have been deleted meanwhile.
    if (this.storage.get<Delivery>(KEY)?.news !== news) return;
    this.note({ news, retry: null });
    this.delivered();
  }

  private note(delivery: Delivery): void {
    this.delivery = delivery;
    this.storage.put(KEY, delivery);
  }

  private report(): Report {
    const { game, setup, table, header, version } = this.match;
    const { state } = table;
    return {
      match: header.id,
      version,
      score: state === null ? null : game.score(setup, state),
      result: state === null ? null : game.result(state),
    };
  }

  /** Says whether there is nothing more to do, which is also so when the event is gone. */
  private async send(report: Report): Promise<boolean> {
    try {
      await unwrap(eventAt(this.match.env, this.match.header.event as string).report(report));
      return true;
    } catch (error) {
      return failureOf(error).error.code === "no-event";
    }
  }
}
