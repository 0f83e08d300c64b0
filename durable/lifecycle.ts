import { DurableObject } from "cloudflare:workers";
import { refuse } from "../wire/errors.ts";
import { mayPass } from "../wire/failure.ts";
import { CLOSED } from "../wire/frames.ts";
import type { Env } from "./env.ts";
import { type Job, Jobs } from "./jobs.ts";
import { failureOf, type Outcome, outcomeOf } from "./outcome.ts";
import { helloIn, type Listener, Sockets } from "./sockets.ts";
import { Throttle } from "./throttle.ts";

const DAY_MS = 86_400_000;
/** An alarm may come early, or twice. One that keeps doing so is put off, by twice as long each time. */
const EARLY_ALARMS_FORGIVEN = 2;
const FIRST_DELAY_MS = 1000;
/** A bug will not have gone in a moment, and every visitor tries again anyway. */
const AFTER_BUG_MS = 3_600_000;

/** When something was last changed, and when it finished. */
export interface Age {
  time: number;
  finishedAt: number | null;
}

export const expiryOf = (env: Env, { time, finishedAt }: Age): number =>
  (finishedAt ?? time) + Math.round(Number(finishedAt === null ? env.KEEP_IDLE_DAYS : env.KEEP_FINISHED_DAYS) * DAY_MS);

/**
 * The life of a match's or an event's object, which holds `Open` in memory. Hibernation drops memory and any entry
 * point may be the one that wakes it, so each loads, deletes what has expired, works, runs the jobs and sets the alarm.
 */
export abstract class LifeCycle<Open, Heard extends Listener> extends DurableObject<Env> {
  protected open: Open | null = null;
  protected readonly sockets = new Sockets<Heard>(this.ctx);
  protected readonly throttle = new Throttle(Boolean(this.env.UNLIMITED));
  private readonly jobs = new Jobs(this.ctx.storage.kv, () => this.tend());
  /** 0 while the alarm's own work runs, so that requests in between leave the next alarm to it. */
  private alarmAt: number | null = null;
  private early = { wanted: 0, times: 0 };

  /** The refusal for an id under which nothing is stored. */
  protected abstract readonly missing: "no-match" | "no-event";
  /** Null where nothing is stored. It must write nothing then. */
  protected abstract load(): Open | null;
  protected abstract age(open: Open): Age;
  /** The jobs that what is stored still calls for. */
  protected abstract owed(open: Open): Job[];

  /** When `wake` next has something to do. */
  protected dueAt(_open: Open): number {
    return Infinity;
  }

  /** The alarm's own work. */
  protected async wake(): Promise<void> {}

  /** Called before what has expired is deleted. */
  protected expiring(_open: Open): void {}

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      this.alarmAt = await ctx.storage.getAlarm();
    });
  }

  /** Answers a socket's upgrade. */
  accept(address: string): Promise<Outcome<Response>> {
    return this.visit(() => {
      const url = new URL(address);
      const hello = helloIn(url);
      const [server, client] = this.sockets.accept(url.origin);
      if (hello) this.webSocketMessage(server, hello);
      return new Response(null, { status: 101, webSocket: client });
    });
  }

  abstract override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void;

  override webSocketClose(socket: WebSocket): void {
    this.sockets.close(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    this.alarmAt = 0;
    try {
      if (this.find()) await this.wake();
      this.alarmAt = null;
      await this.tend(true);
    } catch (error) {
      this.alarmAt = null;
      // The platform tries again by itself after an alarm that throws.
      if (mayPass(failureOf(error))) throw error;
      if (this.open) this.setAlarm(Date.now() + AFTER_BUG_MS);
    }
  }

  /** What is stored, unless there is nothing or its time is up. */
  protected find(): Open | null {
    this.open ??= this.load();
    if (this.open && expiryOf(this.env, this.age(this.open)) <= Date.now()) {
      this.expiring(this.open);
      this.erase();
    }
    return this.open;
  }

  protected enter(): Open {
    const open = this.find();
    if (!open) throw refuse(this.missing);
    return open;
  }

  protected visit<Value>(work: (open: Open) => Value | Promise<Value>): Promise<Outcome<Value>> {
    return outcomeOf(async () => {
      try {
        return await work(this.enter());
      } finally {
        this.tend();
      }
    });
  }

  /** Starts the jobs that are due and sets the alarm. Whoever needs the jobs' results can wait for them. */
  protected tend(afterAlarm = false): Promise<unknown> | undefined {
    const { open } = this;
    if (!open) return undefined;
    const jobs = this.owed(open);
    const running = this.jobs.start(jobs);
    const age = this.age(open);
    const wanted = Math.min(expiryOf(this.env, age), this.jobs.nextTry(jobs), this.dueAt(open));
    const due = Math.max(wanted, Date.now()) + (afterAlarm ? this.backOff(wanted) : 0);
    // Setting an alarm is a row written, so one that is merely early stays, and sets the next when it fires.
    const onlyCleanUp = age.finishedAt !== null && this.alarmAt !== 0 && this.alarmAt !== due;
    if (this.alarmAt === null || this.alarmAt > due || onlyCleanUp) this.setAlarm(due);
    return running;
  }

  protected erase(): Promise<void> {
    this.open = null;
    this.alarmAt = null;
    this.sockets.closeAll(CLOSED.noMatch, this.missing);
    return this.ctx.storage.deleteAll();
  }

  /** If the alarms' clock is ahead of ours, asking for the same time again would fire at once, for ever. */
  private backOff(wanted: number): number {
    const again = wanted === this.early.wanted && wanted > Date.now();
    this.early = { wanted, times: again ? this.early.times + 1 : 0 };
    const excess = this.early.times - EARLY_ALARMS_FORGIVEN;
    return excess < 0 ? 0 : FIRST_DELAY_MS * 2 ** excess;
  }

  private setAlarm(time: number): void {
    this.alarmAt = time;
    this.ctx.storage.setAlarm(time);
  }
}
