import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { Env } from "../env.ts";
import type { Job } from "../jobs.ts";
import { digest } from "../keys.ts";
import { type Listener, PING_LAPSE_MS, POLL_GRACE_MS, type Sockets } from "../sockets.ts";
import {
  addNews,
  type Device,
  type Due,
  duesOf,
  forgetEnded,
  markSeen,
  type News,
  newDevice,
  type Outlook,
  standing,
} from "./device.ts";
import { type Address, send } from "./send.ts";

const PREFIX = "push:";
/** A socket that falls silent is looked in on only for what would then still have this long to run. */
const WORTH_WAKING_MS = 120_000;
/** Between polls this far apart an object may hibernate, and would forget that somebody is polling. */
const SLOW_POLL_MS = 8000;
/** So that is stored, rounded up to this, since each change is a row written. */
const SLOW_POLL_STEP_MS = 60_000;
const ARRIVAL_MS = 15_000;

/** What a rematch or an event's table takes over: by token, its subscriptions and whether its person is looking. */
export type Inheritance = Record<string, { addresses: Address[]; watching: boolean }>;

export interface Surroundings {
  env: Env;
  storage: SyncKvStorage;
  sockets: Pick<Sockets<Listener>, "listeners" | "lastPing">;
  /** False where it is known that nobody ever subscribed, which saves a read. */
  mayHaveAny: boolean;
}

interface Kept {
  devices: Device[];
  slowPollUntil?: number;
}

interface Subscriber extends Kept {
  /** What was last written. */
  stored: string;
  pollingUntil: number;
}

/**
 * The push subscriptions of a match or an event, by their tokens' stored forms. What each is owed follows from what
 * concerns its token now, so a notice that is over is never retried. Nothing is written for someone on a socket.
 */
export abstract class Subscribers {
  /** When `jobs` may next have something new, as of its last call. */
  dueAt = Infinity;
  private readonly byKey = new Map<string, Subscriber>();
  private readonly sending = new WeakMap<Device, Promise<void>>();

  /** Null for a token that has been revoked. */
  protected abstract outlook(key: string): Outlook | null;
  /** When the last version was made. */
  protected abstract get changedAt(): number;

  constructor(private readonly around: Surroundings) {
    if (!around.mayHaveAny) return;
    for (const [name, stored] of around.storage.list<string>({ prefix: PREFIX })) {
      const kept: Kept = JSON.parse(stored);
      this.byKey.set(name.slice(PREFIX.length), { ...kept, stored, pollingUntil: kept.slowPollUntil ?? 0 });
    }
  }

  has(key: string | null): boolean {
    return key !== null && this.byKey.has(key);
  }

  /** Subscribing again only changes the details. What already stands is taken as seen, and not pushed. */
  add(key: string, address: Address): void {
    const subscriber = this.byKey.get(key) ?? { devices: [], stored: "", pollingUntil: 0 };
    let device = subscriber.devices.find((device) => device.address.endpoint === address.endpoint);
    if (!device) {
      if (subscriber.devices.length >= LIMITS.subscriptionsPerToken) throw refuse("too-many-subscriptions");
      device = newDevice(address);
      markSeen(device, standing(this.outlook(key) as Outlook, Date.now()));
      subscriber.devices.push(device);
    }
    device.address = address;
    this.byKey.set(key, subscriber);
    this.keep(key, subscriber);
  }

  remove(key: string, endpoint?: string): void {
    const subscriber = this.byKey.get(key);
    if (!subscriber) return;
    subscriber.devices = subscriber.devices.filter(({ address }) => endpoint && address.endpoint !== endpoint);
    this.keep(key, subscriber);
  }

  bequeath(keys: Iterable<string> = this.byKey.keys()): Inheritance {
    const inheritance: Inheritance = {};
    for (const key of keys) {
      const subscriber = this.byKey.get(key);
      if (!subscriber) continue;
      const watching = Math.max(this.lastPing(key) + PING_LAPSE_MS, subscriber.pollingUntil) > Date.now();
      inheritance[key] = { addresses: subscriber.devices.map(({ address }) => address), watching };
    }
    return inheritance;
  }

  /** The token's person has the page before them now. If they poll, they will be back within `interval`. */
  looked(key: string | null, interval?: number): void {
    const subscriber = key !== null && this.byKey.get(key);
    if (!subscriber) return;
    subscriber.pollingUntil = interval === undefined ? 0 : Date.now() + interval + POLL_GRACE_MS;
    const rounded = Math.ceil(subscriber.pollingUntil / SLOW_POLL_STEP_MS) * SLOW_POLL_STEP_MS;
    subscriber.slowPollUntil = (interval ?? 0) >= SLOW_POLL_MS ? rounded : undefined;
    this.guarded(() => {
      const outlook = this.outlook(key);
      if (outlook) for (const device of subscriber.devices) markSeen(device, standing(outlook, Date.now()));
    });
  }

  /** The token's person should be on their way to this page, and is pushed only if they do not arrive. */
  expect(key: string): void {
    const subscriber = this.byKey.get(key);
    if (subscriber) subscriber.pollingUntil = subscriber.slowPollUntil = Date.now() + ARRIVAL_MS;
  }

  /** One for each device that is owed a push. `isStored` says whether the match or event still exists. */
  jobs(isStored: () => boolean): Job[] {
    this.dueAt = Infinity;
    const jobs: Job[] = [];
    for (const [key, subscriber] of this.byKey) {
      this.guarded(() => {
        for (const [device, dues] of this.review(key, subscriber)) {
          const name = `push ${digest(JSON.stringify([device.address.endpoint, dues.map(({ about }) => about)]))}`;
          jobs.push({ name, detached: true, run: () => this.deliverInTurn(key, device, isStored) });
        }
      });
    }
    return jobs;
  }

  /** Gives each subscribed token the news that `newsFor` has for it, unless a page in sight has just been sent it. */
  protected announce(newsFor: (key: string) => News | null | undefined): void {
    for (const [key, { devices }] of this.byKey) {
      if (this.lastPing(key) + PING_LAPSE_MS > Date.now()) continue;
      this.guarded(() => {
        const news = newsFor(key);
        if (news) for (const device of devices) addNews(device, news);
      });
    }
  }

  /** A fault in a notice must not fail the move that caused it. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(error);
    }
  }

  /** The latest from this token's pages that are in sight. A client that never pings is there while its socket is. */
  private lastPing(key: string): number {
    const { sockets } = this.around;
    const inSight = [...sockets.listeners].filter(([, listener]) => listener.key === key && !listener.hidden);
    return Math.max(...inSight.map(([socket]) => sockets.lastPing(socket) ?? Infinity));
  }

  /** Brings a token's devices up to date, and gives those that are owed something now. */
  private review(key: string, subscriber: Subscriber): Map<Device, Due[]> {
    const outlook = this.outlook(key);
    if (!outlook) {
      this.remove(key);
      return new Map();
    }
    const [now, ping] = [Date.now(), this.lastPing(key)];
    const concerns = standing(outlook, now);
    const owed = new Map<Device, Due[]>();
    for (const device of subscriber.devices) {
      if (ping > Math.max(this.changedAt, ...concerns.map(({ from = 0 }) => from))) markSeen(device, concerns);
      forgetEnded(device, concerns);
      const dues = duesOf(device, outlook, concerns);
      if (dues.length > 0) owed.set(device, dues);
    }
    const onSocket = ping + PING_LAPSE_MS > now;
    if (!onSocket) this.keep(key, subscriber);
    const awayAt = Math.max(ping + PING_LAPSE_MS, subscriber.pollingUntil);
    const waiting = awayAt > now ? [...owed.values()].flat() : [];
    const coming = outlook.concerns.filter(({ from = 0 }) => from > now);
    for (const { from = 0, until } of [...coming, ...waiting] as Partial<(typeof coming)[number]>[]) {
      const sendAt = Math.max(from, awayAt);
      // Someone on a socket is nearly always still there, and an alarm for each of their turns would be billed.
      if (!onSocket || (until ?? Infinity) >= sendAt + WORTH_WAKING_MS) this.dueAt = Math.min(this.dueAt, sendAt);
    }
    return awayAt > now ? new Map() : owed;
  }

  /** One at a time, so that a notice cannot overtake the one that it replaces. */
  private deliverInTurn(key: string, device: Device, isStored: () => boolean): Promise<void> {
    const deliver = (): Promise<void> => this.deliver(key, device, isStored);
    const delivery = this.sending.get(device)?.then(deliver, deliver) ?? deliver();
    this.sending.set(device, delivery);
    return delivery;
  }

  private async deliver(key: string, device: Device, isStored: () => boolean): Promise<void> {
    const subscriber = this.byKey.get(key);
    if (!subscriber || !isStored()) return;
    for (const { pushed, until, settle } of this.review(key, subscriber).get(device) ?? []) {
      const lives = await send(this.around.env, device.address, pushed, until);
      if (!isStored() || !subscriber.devices.includes(device)) return;
      if (!lives) return this.remove(key, device.address.endpoint);
      settle();
      this.keep(key, subscriber);
    }
  }

  private keep(key: string, subscriber: Subscriber): void {
    const { devices, slowPollUntil } = subscriber;
    const text = JSON.stringify({ devices, slowPollUntil } satisfies Kept);
    if (devices.length === 0) {
      this.byKey.delete(key);
      this.around.storage.delete(PREFIX + key);
    } else if (text !== subscriber.stored) this.around.storage.put(PREFIX + key, text);
    subscriber.stored = text;
  }
}
