import { failureOf } from "./outcome.ts";

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 3_600_000;
/** About a day of them. After that, only a visitor brings another try. */
const ALARMS = 32;
const KEY = "jobs";

/**
 * A call to another object, or to a push service, that must get through. An object works out its jobs from what it has
 * stored, so a restart cannot lose one. `run` must be safe to repeat, and on success must store whatever takes the job
 * off that list.
 */
export interface Job {
  /** Different for each different thing to do. */
  name: string;
  /** It calls outside the platform and may hang, so nothing waits for it. */
  detached?: boolean;
  run(): Promise<void>;
}

interface Attempts {
  tries: number;
  next: number;
}

/** Runs an object's jobs, and waits longer after each failure. */
export class Jobs {
  private stored: Record<string, Attempts> | undefined;

  constructor(
    private readonly storage: SyncKvStorage,
    /** Called when a job has got through. */
    private readonly done: () => unknown,
  ) {}

  private get attempts(): Record<string, Attempts> {
    this.stored ??= this.storage.get<Record<string, Attempts>>(KEY) ?? {};
    return this.stored;
  }

  /** Starts those that are due, having first stored that they were tried. It never rejects. */
  start(jobs: Job[]): Promise<unknown> | undefined {
    const now = Date.now();
    const due = jobs.filter(({ name }) => (this.attempts[name]?.next ?? 0) <= now);
    if (due.length === 0) return undefined;
    const attempts = jobs.map((job) => {
      const { tries, next } = this.attempts[job.name] ?? { tries: 0, next: 0 };
      const again = { tries: tries + 1, next: now + Math.min(FIRST_WAIT_MS * 2 ** tries, LONGEST_WAIT_MS) };
      return [job.name, due.includes(job) ? again : { tries, next }];
    });
    this.stored = Object.fromEntries(attempts);
    this.storage.put(KEY, this.stored);
    const running = due.map((job) => this.run(job).catch(failureOf));
    return Promise.all(running.filter((_, index) => !due[index]?.detached));
  }

  /** When to wake for the next try. */
  nextTry(jobs: Job[]): number {
    const waits = jobs.map(({ name }) => this.attempts[name] ?? { tries: 0, next: 0 });
    return Math.min(...waits.filter(({ tries }) => tries <= ALARMS).map(({ next }) => next));
  }

  private async run(job: Job): Promise<void> {
    await job.run();
    delete this.attempts[job.name];
    await this.done();
  }
}
