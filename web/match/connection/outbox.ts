import { signal } from "@preact/signals";
import { nanoid } from "nanoid";
import type { Typed } from "../../../rules/game.ts";
import { Refused } from "../../../wire/errors.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Bounced, Queued } from "../client.ts";

export interface Letter extends Queued<Typed> {
  /** Base64, until it has been uploaded and the action has its number. */
  photo?: string;
}

export interface Post {
  /** Resolves to the version in the server's answer. */
  deliver(letter: Letter): Promise<number>;
  upload(seat: string, photo: Blob): Promise<number>;
  refused(problem: Refused, waited: boolean): void;
}

const RETRY_MS = 2000;
/** A server's fault may pass, and the action may even have been stored, so it is asked again before giving up. */
const TRIES_ON_FAULT = 3;

/** Actions on their way: kept across reloads, sent one at a time, and sent again with the same id until answered. */
export class Outbox {
  readonly queued = signal<Letter[]>([]);
  readonly bounced = signal<Bounced<Typed>[]>([]);
  /** The senders still on this page, told whether their action was accepted. */
  private readonly senders = new Map<string, (accepted: boolean) => void>();
  private readonly key: string;
  private sending = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private faults = 0;
  private post: Post | null = null;

  constructor(match: string) {
    this.key = `outbox:${match}`;
  }

  /** Takes up what an earlier page left unsent for these seats. */
  open(post: Post, seats: string[]): void {
    this.post = post;
    this.queued.value = (recall<Letter[]>(this.key) ?? []).filter(({ seat }) => seats.includes(seat));
    this.flush();
  }

  close(): void {
    this.post = null;
    clearTimeout(this.retry);
  }

  add(seat: string, seen: number, action: Typed, photo?: string): Promise<boolean> {
    const last = this.queued.peek().at(-1);
    const doubleTap = last?.seat === seat && JSON.stringify(last.action) === JSON.stringify(action);
    if (doubleTap) return Promise.resolve(false);
    const id = nanoid(12);
    this.store([...this.queued.peek(), { id, seat, seen, action, photo }]);
    this.flush();
    return new Promise((resolve) => this.senders.set(id, resolve));
  }

  async flush(): Promise<void> {
    const { post } = this;
    const [letter] = this.queued.peek();
    if (!post || !letter || this.sending) return;
    clearTimeout(this.retry);
    this.sending = true;
    try {
      await this.send(post, letter);
    } catch (problem) {
      const passing =
        !(problem instanceof Refused) || (problem.failure.status >= 500 && ++this.faults < TRIES_ON_FAULT);
      if (passing) {
        this.retry = setTimeout(() => this.flush(), Math.min(++this.failures, 5) * RETRY_MS);
        return;
      }
      this.bounce(post, letter, problem as Refused);
    } finally {
      this.sending = false;
    }
    this.flush();
  }

  private async send(post: Post, letter: Letter): Promise<void> {
    if (letter.photo === undefined) return this.settle(letter, await post.deliver(letter));
    const bytes = Uint8Array.from(atob(letter.photo), (character) => character.charCodeAt(0));
    const action = { ...letter.action, photo: await post.upload(letter.seat, new Blob([bytes])) };
    this.store([{ ...letter, action, photo: undefined }, ...this.queued.peek().slice(1)]);
  }

  private bounce(post: Post, letter: Letter, problem: Refused): void {
    const waited = this.failures > 0 || !this.senders.has(letter.id);
    if (waited) this.bounced.value = [...this.bounced.peek(), { ...letter, code: problem.code }];
    post.refused(problem, waited && problem.failure.status < 500);
    this.settle(letter, null);
  }

  /** The actions behind an accepted one were made knowing of it, so they go with the version that it returned. */
  private settle({ id }: Letter, version: number | null): void {
    const rest = this.queued.peek().slice(1);
    this.store(rest.map((letter) => ({ ...letter, seen: Math.max(letter.seen, version ?? 0) })));
    this.senders.get(id)?.(version !== null);
    this.senders.delete(id);
    this.faults = 0;
    if (rest.length === 0) this.failures = 0;
  }

  private store(letters: Letter[]): void {
    this.queued.value = letters;
    remember(this.key, letters.length > 0 ? letters : undefined);
  }
}
