import { computed, effect, signal } from "@preact/signals";
import { nanoid } from "nanoid";
import type { Typed } from "../../rules/game.ts";
import type { Refused } from "../../wire/failure.ts";
import { rest } from "./retry.ts";
import { recall, remember } from "./storage.ts";
import { toast } from "./Toasts.tsx";
import { type Trouble, troubleOf } from "./trouble.ts";

/** An action or a command on its way. The first release stored `id`, `action`, `seat`, `seen` and `photo`. */
export interface Item {
  id: string;
  action: Typed;
  /** A command has none. */
  seat?: string;
  /** The version that it is sent with. */
  seen: number;
  /** The version and the time at which it was made. */
  made?: { seen: number; time: number };
  /** A command's. The server knows a repeat only if the same token sends it. */
  token?: string;
  /** Base64, until it has been uploaded and the action has its number. */
  photo?: string;
  words?: string;
  /** It is about the moment, and is not sent late without asking. */
  timely?: boolean;
  /** The id of the request whose predicted outcome it was made on. It lapses if that one does. */
  after?: string;
  /** It may have reached the server. */
  tried?: boolean;
  /** The rules said "not now" at this version. */
  held?: { code: string; version: number };
  /** It did not count, and stays until it is dismissed. */
  lapsed?: { code: string; why?: string };
}

/** What the outbox needs of a match or an event. */
export interface Destination {
  /** Others in this browser may have items for the same place. It may read signals, as `ready` and `version` may. */
  owns(item: Item): boolean;
  ready(item: Item): boolean;
  version(): number;
  /** Resolves to the version in the answer. */
  deliver(item: Item): Promise<number>;
  upload?(item: Item, photo: Blob): Promise<number>;
  waitsOut?(code: string): boolean;
  /** A better reason than the code's own sentence. */
  explain?(item: Item, code: string): string | undefined;
  sentence(code: string): string;
}

/** The code of a timely command that waited too long. */
export const LATE = "late";
const LATE_MS = 60_000;
const AT_ONCE_MS = 3000;
/** A tab that sees another at work leaves the sending to it for this long. */
const OTHER_TAB_MS = 5000;

const bytesOf = (base64: string): Blob => new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);

/**
 * Requests on their way, sent one at a time and again with the same id until the rules answer. Storage holds the one
 * true list and is read before each change, so that tabs share it.
 */
export class Outbox {
  private readonly stored = signal<Item[]>([]);
  readonly items = computed(() => this.stored.value.filter((item) => this.to.owns(item)));
  readonly waiting = computed(() => this.items.value.filter(({ lapsed }) => !lapsed));
  /** Why the last try failed. */
  readonly trouble = signal<Trouble | null>(null);
  /** Those made on this page, each with the way to tell its sender. */
  private readonly senders = new Map<string, (accepted: boolean) => void>();
  /** Those that have not had to wait. */
  private readonly prompt = new Set<string>();
  private unwatch: (() => void) | null = null;
  private sending = false;
  private standingBack: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly key: string,
    readonly to: Destination,
  ) {}

  open(): void {
    this.read();
    addEventListener("storage", this.hearOtherTab);
    // Sending changes the list, which an effect must not do to what it reads.
    this.unwatch = effect(() => void (this.next() && !this.standingBack && queueMicrotask(() => this.flush())));
  }

  close(): void {
    removeEventListener("storage", this.hearOtherTab);
    this.unwatch?.();
    this.unwatch = null;
  }

  /** Resolves to whether it was accepted. The same again, while the first has yet to show, is a second tap. */
  add(request: Omit<Item, "id" | "made">): Promise<boolean> {
    this.read();
    const last = this.waiting.peek().at(-1);
    const same = last && last.seat === request.seat && JSON.stringify(last.action) === JSON.stringify(request.action);
    if (same && !request.after) return Promise.resolve(false);
    const item = { ...request, id: nanoid(12), made: { seen: request.seen, time: Date.now() } };
    if (this.to.ready(item) && !this.trouble.peek()) this.prompt.add(item.id);
    const answer = new Promise<boolean>((resolve) => this.senders.set(item.id, resolve));
    this.write([...this.stored.peek(), item]);
    this.flush();
    return answer;
  }

  /** Dismisses what has lapsed, or takes back what cannot have reached the server. Says whether it did. */
  discard(id: string): boolean {
    const item = this.read().find((one) => one.id === id);
    if (!item || (item.tried && !item.lapsed)) return false;
    this.tell(id, false);
    this.write(this.stored.peek().filter((one) => one !== item));
    return true;
  }

  sendAnyway(id: string): void {
    this.change(id, { lapsed: undefined, timely: false });
    this.flush();
  }

  private readonly hearOtherTab = ({ key }: StorageEvent): void => {
    if (!key?.endsWith(this.key)) return;
    clearTimeout(this.standingBack);
    this.standingBack = setTimeout(() => {
      this.standingBack = undefined;
      this.flush();
    }, OTHER_TAB_MS);
    this.read();
  };

  /** Each seat's actions keep their order, and so do the commands: one that is held stops only those behind it. */
  private next(): Item | undefined {
    const stopped = new Set<string | undefined>();
    return this.waiting.value.find((item) => {
      if (!this.to.ready(item) || (item.held && item.held.version >= this.to.version())) stopped.add(item.seat);
      return !stopped.has(item.seat);
    });
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let failures = 0; this.unwatch; ) {
      this.read();
      const item = this.next();
      if (!item) break;
      try {
        await this.send(item);
        failures = 0;
        this.trouble.value = null;
      } catch (problem) {
        this.prompt.clear();
        this.trouble.value = troubleOf(problem);
        await rest(++failures, problem);
      }
    }
    this.trouble.value = null;
    this.sending = false;
  }

  /** Throws unless there was an answer. */
  private async send(item: Item): Promise<void> {
    const { id, photo } = item;
    if (item.timely && ageOf(item) > LATE_MS) return this.change(id, { lapsed: { code: LATE } });
    const version = this.to.version();
    try {
      if (photo && this.to.upload) {
        const number = await this.to.upload(item, bytesOf(photo));
        return this.change(id, { action: { ...item.action, photo: number } as Typed, photo: undefined });
      }
      this.change(id, { tried: true });
      this.accept(item, await this.to.deliver(item));
    } catch (problem) {
      const trouble = troubleOf(problem);
      if (trouble && trouble !== "bug") throw problem;
      const { code } = problem as Refused;
      if (item.seat && this.to.waitsOut?.(code)) {
        this.prompt.clear();
        this.change(id, { held: { code, version }, tried: false });
      } else this.refuse(item, code, trouble === "bug");
    }
  }

  /** The actions behind an accepted one were made knowing of it, so they go with the version that it returned. */
  private accept({ id, seat }: Item, version: number): void {
    const others = this.read().filter((item) => item.id !== id);
    const follows = (item: Item): boolean =>
      (seat !== undefined || item.after === id) && !item.tried && this.to.owns(item);
    this.write(others.map((item) => (follows(item) ? { ...item, seen: Math.max(item.seen, version) } : item)));
  }

  private refuse(item: Item, code: string, isBug: boolean): void {
    const why = isBug ? undefined : this.to.explain?.(item, code);
    const atOnce = !isBug && this.prompt.has(item.id) && ageOf(item) < AT_ONCE_MS;
    const lost = [item.id];
    for (const { id, after } of this.read()) if (after && lost.includes(after)) lost.push(id);
    for (const id of lost) this.change(id, { lapsed: { code, why }, photo: undefined });
    if (!atOnce) return;
    for (const id of lost) this.discard(id);
    toast(why ?? this.to.sentence(code), "problem");
  }

  private change(id: string, fields: Partial<Item>): void {
    this.write(this.read().map((item) => (item.id === id ? { ...item, ...fields } : item)));
  }

  private write(items: Item[]): void {
    remember(this.key, items.length > 0 ? items : undefined);
    this.read();
  }

  /** Also tells the senders of whatever has been answered, here or in another tab. */
  private read(): Item[] {
    const items = recall<Item[]>(this.key) ?? [];
    this.stored.value = items;
    for (const id of this.senders.keys()) {
      const item = items.find((one) => one.id === id);
      if (!item || item.lapsed) this.tell(id, !item);
    }
    return items;
  }

  private tell(id: string, accepted: boolean): void {
    this.senders.get(id)?.(accepted);
    this.senders.delete(id);
    this.prompt.delete(id);
  }
}

const ageOf = ({ made }: Item): number => Date.now() - (made?.time ?? 0);
