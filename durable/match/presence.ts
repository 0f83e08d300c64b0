import type { Live } from "../../wire/snapshot.ts";
import { type Listener, PING_LAPSE_MS, POLL_GRACE_MS, type Sockets } from "../sockets.ts";
import type { OpenMatch } from "./open.ts";
import { isHeldBy } from "./situation.ts";

/** A poller's contact is stored this often at most, since each time is a row written. */
const STORE_EVERY_MS = 45_000;

type Contacts = Record<string, number>;

/** Who is online, and when the others were last heard from. None of it makes a version. */
export class Presence {
  private readonly contacts: Contacts;
  private readonly pollingUntil: Contacts = {};
  private stored: Contacts;

  constructor(
    private readonly match: OpenMatch,
    private readonly sockets: Pick<Sockets<Listener>, "listeners" | "lastPing">,
    private readonly storage: SyncKvStorage,
  ) {
    this.stored = storage.get<Contacts>("contacts") ?? {};
    this.contacts = { ...this.stored };
    this.keep();
  }

  /** A request came over HTTP, from a client that will be back within `interval`. */
  polled(seats: string[], interval: number): void {
    const now = Date.now();
    for (const seat of seats) {
      this.contacts[seat] = now;
      this.pollingUntil[seat] = now + interval + POLL_GRACE_MS;
    }
  }

  left(seats: string[]): void {
    for (const seat of seats) {
      this.contacts[seat] = Date.now();
      delete this.pollingUntil[seat];
    }
  }

  current(): Live["presence"] {
    const onSockets = this.onSockets();
    const held = Object.entries(this.match.situation.chairs).filter(([, { holder }]) => holder);
    return Object.fromEntries(
      held.map(([seat]) => {
        const heard = onSockets[seat] ?? 0;
        if (heard === true || (this.pollingUntil[seat] ?? 0) > Date.now()) return [seat, true];
        return [seat, Math.max(heard, this.contacts[seat] ?? 0, this.since())];
      }),
    );
  }

  /** Nobody counts as away since before the match began. */
  private since(): number {
    return this.match.situation.startedAt ?? this.match.log.head.time;
  }

  private onSockets(): Live["presence"] {
    const heard: Live["presence"] = {};
    const chairs = Object.entries(this.match.situation.chairs);
    for (const [socket, { key }] of this.sockets.listeners) {
      if (key === null) continue;
      const ping = this.sockets.lastPing(socket) ?? Date.now();
      for (const [seat, { holder }] of chairs) {
        const known = heard[seat] ?? 0;
        if (isHeldBy(holder, key) && known !== true)
          heard[seat] = Date.now() - ping < PING_LAPSE_MS || Math.max(known, ping);
      }
    }
    return heard;
  }

  /**
   * Stores the last contact of exactly those who are not on a socket. So someone with neither a socket nor a stored
   * contact was cut off by a restart, and has been away only from `now`.
   */
  keep(now = Date.now()): void {
    if (this.match.situation.status !== "playing") return;
    const onSockets = this.onSockets();
    const off: Contacts = {};
    for (const [seat, { holder }] of Object.entries(this.match.situation.chairs)) {
      const heard = onSockets[seat];
      if (!holder || heard === true) continue;
      this.contacts[seat] ??= heard ?? now;
      off[seat] = Math.max(this.contacts[seat], heard ?? 0);
    }
    const isBehind = Object.entries(off).some(([seat, time]) => time - (this.stored[seat] ?? 0) > STORE_EVERY_MS);
    if (!isBehind && Object.keys(this.stored).every((seat) => seat in off)) return;
    this.stored = off;
    this.storage.put("contacts", off);
  }
}
