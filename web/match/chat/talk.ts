import { computed, signal } from "@preact/signals";
import { yourSides } from "../../../common/names.ts";
import type { Side } from "../../../rules/game.ts";
import { type Channel, callsForHelp, type Message, nameOfChannel, nameOfMessage } from "../../../wire/chat.ts";
import { listingOf } from "../../games.ts";
import { send } from "../../shell/api.ts";
import { type Item, Outbox } from "../../shell/outbox.ts";
import { patiently, sentenceFor } from "../../shell/problems.ts";
import { recall, remember } from "../../shell/storage.ts";
import type { Connection } from "../connection/connection.ts";
import { MatchFeed } from "../connection/feed.ts";

/** A message on its way, as the outbox holds it. */
export type Draft = Channel & { type: "say"; seat?: string; text?: string; kind?: Message["kind"] };

/** The chat of one page: its messages, the channels that it may use, and what it has yet to send or read. */
export class Talk {
  readonly outbox: Outbox;
  /** The name of the channel on show. Null until one is picked. */
  readonly picked = signal<string | null>(null);
  /** A host who plays sees the match with a seat's token, which the other teams' words to the officials never reach. */
  private readonly hostsFeed: MatchFeed | null;
  /** By channel, the time of the last message that has been on screen. */
  private readonly readUpTo = signal<Record<string, number>>({});
  private readonly sent: Set<string>;
  private readonly hasOfficials: boolean;

  readonly messages = computed((): Message[] => {
    const all = [this.match.feed, this.hostsFeed].flatMap((feed) => feed?.chat.value?.messages ?? []);
    return [...new Map(all.map((message) => [nameOfMessage(message), message])).values()].sort(
      (a, b) => a.time - b.time,
    );
  });

  /** The sides that this page plays for or follows. */
  readonly sides = computed((): Side[] => {
    const { seats, you, follows } = this.match.snapshot.value;
    return yourSides({ seats, you: [...you, ...follows] });
  });

  /** Whether the teams' calls and words to the officials are for this page to answer. */
  readonly isOfficial = computed(() => this.hasOfficials && (this.match.hosting || this.sides.value.length === 0));

  readonly channels = computed((): Channel[] => {
    const { seats, you } = this.match.snapshot.value;
    const [own, people] = [this.sides.value, seats.filter(({ name }) => name !== null)];
    // A team that shares one seat is several phones.
    const hasTeam = (side: Side): boolean =>
      this.hasOfficials || people.some((other) => other.side === side && !you.includes(other.seat));
    const all = [...new Set(people.flatMap(({ side }) => side ?? []))];
    const hasReferee = people.some(({ side }) => side === null);
    const threads = this.isOfficial.value ? all.filter((side) => hasReferee || !own.includes(side)) : own;
    const offered: Channel[] = [
      ...own.filter(hasTeam).map((side) => ({ to: "team" as const, side })),
      { to: "all", side: null },
      ...(this.hasOfficials ? threads : []).map((side) => ({ to: "officials" as const, side })),
    ];
    const used = this.messages.value.map(({ to, side }) => ({ to, side }));
    return [...new Map([...offered, ...used].map((channel) => [nameOfChannel(channel), channel])).values()];
  });

  readonly calls = computed(() => callsForHelp(this.messages.value));

  readonly callsToAnswer = computed(() =>
    this.isOfficial.value ? this.calls.value.filter(({ side }) => !this.sides.value.includes(side ?? "")) : [],
  );

  readonly unread = computed(() =>
    this.messages.value.filter((one) => !this.isMine(one) && one.time > (this.readUpTo.value[nameOfChannel(one)] ?? 0)),
  );

  constructor(
    readonly match: Connection,
    readonly isOpen = signal<boolean | null>(null),
  ) {
    const { id, keys, feed, snapshot } = match;
    this.hasOfficials = listingOf(snapshot.peek().game)?.officials ?? false;
    const playsAndHosts = this.hasOfficials && match.hosting && this.sides.peek().length > 0;
    this.hostsFeed = playsAndHosts ? new MatchFeed({ id, token: keys.host, chat: true, steps: () => false }) : null;
    this.sent = new Set(recall<string[]>(`chat-sent:${id}`));
    this.readUpTo.value = recall(`chat-read:${id}`) ?? {};
    this.outbox = new Outbox(`outbox:chat:${id}`, {
      owns: ({ token }) => token === match.token || token === keys.host,
      ready: () => feed.reachable,
      version: () => 0,
      deliver: (item) => this.deliver(item),
      sentence: sentenceFor,
    });
  }

  /** Returns a way to stop. */
  open(): () => void {
    this.outbox.open();
    this.hostsFeed?.start();
    return () => {
      this.outbox.close();
      this.hostsFeed?.stop();
    };
  }

  /** Without a channel, the sheet opens where there is something to read. */
  show(channel?: Channel): void {
    this.picked.value = channel ? nameOfChannel(channel) : null;
    this.isOpen.value = true;
  }

  hide(): void {
    this.picked.value = null;
    this.isOpen.value = false;
  }

  /** A team's phones share a seat, so only the ids that this browser sent tell its own messages from a teammate's. */
  isMine({ id, seat }: Message): boolean {
    const isOwnSeat = seat === null ? this.match.hosting : this.match.snapshot.peek().you.includes(seat);
    return isOwnSeat && (!this.hasOfficials || this.sent.has(id));
  }

  markRead(channel: Channel): void {
    const name = nameOfChannel(channel);
    const last = this.unread.peek().findLast((message) => nameOfChannel(message) === name);
    if (!last) return;
    this.readUpTo.value = { ...this.readUpTo.peek(), [name]: last.time };
    remember(`chat-read:${this.match.id}`, this.readUpTo.peek());
  }

  /** The seat that this page writes from in a channel. Undefined for the host as such, and for a follower. */
  seatIn({ side }: Channel): string | undefined {
    const { seats, you } = this.match.snapshot.value;
    const own = seats.filter(({ seat }) => you.includes(seat));
    return own.find((one) => side === null || one.side === side || one.side === null)?.seat;
  }

  /** Why this page cannot write in a channel, as an error's code. */
  barIn(channel: Channel): "not-your-seat" | "muted" | "chat-off" | null {
    const [seat, chat] = [this.seatIn(channel), this.match.feed.chat.value];
    if (!seat) return this.match.hosting ? null : "not-your-seat";
    if (chat?.muted.includes(seat)) return "muted";
    return chat?.off && this.sides.value.length > 0 ? "chat-off" : null;
  }

  /** Resolves to whether it was accepted. */
  say(channel: Channel, words: Pick<Draft, "text" | "kind">): Promise<boolean> {
    const seat = this.seatIn(channel);
    const action: Draft = { type: "say", to: channel.to, side: channel.side, seat, ...words };
    return this.outbox.add({ action, seen: 0, token: seat ? this.match.token : this.match.keys.host });
  }

  async moderate(body: { off?: boolean; muted?: Record<string, boolean> }): Promise<void> {
    await patiently(() => send(`${this.match.feed.path}/chat`, { method: "PUT", token: this.match.keys.host, body }));
    await this.catchUp();
  }

  private async deliver({ id, action, token }: Item): Promise<number> {
    remember(`chat-sent:${this.match.id}`, [...this.sent.add(id)]);
    await send(`${this.match.feed.path}/chat`, { token, body: { ...action, id } });
    await this.catchUp();
    return 0;
  }

  private catchUp(): Promise<unknown> {
    return Promise.all([this.match.feed, this.hostsFeed].map((feed) => feed && !feed.hasSocket && feed.refresh()));
  }
}
