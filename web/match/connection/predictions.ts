import { batch, computed, signal } from "@preact/signals";
import type { Typed } from "../../../rules/game.ts";
import type { Attempt, Predict, Prediction } from "../../../rules/prediction.ts";
import type { Logged, Snapshot } from "../../../wire/snapshot.ts";
import type { Item } from "../../shell/outbox.ts";
import type { Frame } from "../client.ts";
import { extend, type Mirror } from "./mirror.ts";

type AnyFrame = Frame<unknown, Typed>;

/** A request whose outcome is on the screen. */
interface Shown {
  item: Item;
  time: number;
  /** The events that listeners were given. */
  told: string[];
  /** The first event of its latest prediction, by which the server's version of it is known. */
  opening?: string;
}

type Change = Pick<Snapshot, "view" | "actions" | "awaited" | "score" | "ranking" | "undoable"> & { events: Typed[] };

/** What an event is known by. A view does not say whether a text that reads alike in both languages was written twice. */
export const spelled = (event: Typed): string =>
  JSON.stringify({ ...event, version: undefined, time: undefined }, (_, value) => value?.en ?? value);

/**
 * The match as a screen shows it: the mirror, with this page's unanswered moves played on top by the game's own rules.
 * They are played again whenever the mirror moves, and are never stored or sent anywhere.
 */
export class Predictions {
  private readonly ahead = signal<{ snapshot: Snapshot; log: Logged<Typed>[] } | null>(null);
  readonly snapshot = computed(() => this.ahead.value?.snapshot ?? this.mirror.snapshot.value);
  readonly log = computed(() => this.ahead.value?.log ?? this.mirror.log.value);
  readonly unconfirmed = computed(() => this.ahead.value !== null);
  /** The requests whose outcome is shown. One stays here from its version's arrival until the outbox lets go of it. */
  readonly ids = signal<string[]>([]);
  readonly listeners = new Set<(frame: AnyFrame) => void>();
  /** Null until the game's rules have loaded. */
  predict: Predict | null = null;
  private pending: Shown[] = [];
  private confirmed: string[] = [];
  /** What an undo to each version would bring back. */
  private readonly undoes = new Map<number, { seat: string; snapshot: Snapshot }>();
  /** Of the mirror's latest events: those that were shown ahead, the last version with one, and those not yet passed on. */
  private echoes = new Set<Logged<Typed>>();
  private lastEcho = -1;
  private untold: Logged<Typed>[] = [];
  private toldVersion = -1;

  constructor(private readonly mirror: Mirror) {
    // A mirror's snapshot moves before its frames are given out.
    mirror.snapshot.subscribe((snapshot) => snapshot && this.confirm(snapshot.events));
    mirror.listeners.add((frame) => this.relay(frame));
  }

  /** Shows a request's outcome now, if it can be known. */
  show(item: Item, time: number): void {
    const shown: Shown = { item, time, told: [] };
    this.pending.push(shown);
    this.replay();
    if (!this.pending.includes(shown)) return;
    const { version, view, events } = this.snapshot.peek() as Snapshot;
    shown.told = events.map(spelled);
    this.tell({ version, view, events });
  }

  /** Puts back the first request that is not among these, and all that were made after it. */
  keepOnly(ids: string[]): void {
    const lost = this.pending.findIndex(({ item }) => !ids.includes(item.id));
    this.confirmed = this.confirmed.filter((id) => ids.includes(id));
    if (lost < 0) return;
    this.pending.length = lost;
    this.replay();
    const { version, view } = this.snapshot.peek() as Snapshot;
    this.tell({ version, view, events: [] });
  }

  /** A poll or another tab's socket can bring a move before its answer does, so it is known by its events. */
  private confirm(events: Logged<Typed>[]): void {
    this.echoes = new Set();
    if (this.pending.length === 0) return;
    for (const event of events) {
      const [first] = this.pending;
      if (!first || event.version <= this.lastEcho || spelled(event) !== first.opening) continue;
      this.pending.shift();
      this.confirmed.push(first.item.id);
      this.lastEcho = event.version;
      for (const one of events)
        if (one.version === event.version && first.told.includes(spelled(one))) this.echoes.add(one);
    }
    this.replay();
  }

  /** Listeners hear of each event once, and never get a view that lacks a move which they have been shown. */
  private relay(frame: AnyFrame): void {
    this.untold.push(...frame.events.filter((event) => !this.echoes.has(event)));
    if (frame.version < this.lastEcho) return;
    const { version, view } = this.ahead.peek()?.snapshot ?? frame;
    const events = this.untold.splice(0);
    if (frame.version > this.lastEcho || events.length > 0 || version !== this.toldVersion) {
      this.tell({ version, view, events });
    }
  }

  private tell(frame: AnyFrame): void {
    this.toldVersion = frame.version;
    for (const listener of this.listeners) listener(frame);
  }

  private replay(): void {
    let snapshot = this.mirror.snapshot.peek() as Snapshot;
    let log = this.mirror.log.peek();
    const standing: Shown[] = [];
    for (const shown of this.pending) {
      const next = this.after(snapshot, shown);
      if (!next?.events[0]) break;
      shown.opening = spelled(next.events[0]);
      standing.push(shown);
      snapshot = next;
      log = extend(log, next.events);
    }
    this.pending = standing;
    batch(() => {
      this.ahead.value = standing.length > 0 ? { snapshot, log } : null;
      this.ids.value = [...this.confirmed, ...standing.map(({ item }) => item.id)];
    });
  }

  private after(before: Snapshot, { item, time }: Shown): Snapshot | null {
    const change = item.seat ? this.acted(before, item.seat, item.action, time) : this.undone(before, item.action);
    if (!change) return null;
    const version = before.version + 1;
    const commands = before.commands.filter((type) => type !== "undo");
    return {
      ...before,
      ...change,
      version,
      events: change.events.map((event) => ({ ...event, version, time })),
      commands: change.undoable.length > 0 ? ["undo", ...commands] : commands,
    };
  }

  private acted(before: Snapshot, seat: string, action: Typed, now: number): Change | null {
    const { view, version, you, host, status } = before;
    const next = status === "playing" && this.foresee(view, { viewer: { seats: you, host }, seat, action, now });
    if (!next) return null;
    if (!next.undoable) return { ...next, undoable: [] };
    const earlier = before.undoable.filter((to) => (this.undoes.get(to)?.seat ?? seat) === seat);
    for (const to of this.undoes.keys()) if (!earlier.includes(to) && to < this.mirror.version) this.undoes.delete(to);
    this.undoes.set(version, { seat, snapshot: before });
    return { ...next, undoable: [...earlier, version] };
  }

  /** A fault here must not hold up a move, which the server will judge anyway. */
  private foresee(view: unknown, attempt: Attempt): Prediction | null {
    try {
      return this.predict?.(view, attempt) ?? null;
    } catch (fault) {
      reportError(fault);
      return null;
    }
  }

  private undone({ undoable }: Snapshot, { type, to = -1 }: Typed & { to?: number }): Change | null {
    const made = type === "undo" && undoable.includes(to) && this.undoes.get(to);
    if (!made) return null;
    const { view, actions, awaited, score, ranking } = made.snapshot;
    const event = { type: "undone", seat: made.seat, to };
    return { view, actions, awaited, score, ranking, events: [event], undoable: undoable.filter((one) => one < to) };
  }
}
