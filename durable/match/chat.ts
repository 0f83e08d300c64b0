import { fits } from "../../rules/length.ts";
import { type Channel, type Chat, callsForHelp, type Message, nameOfChannel } from "../../wire/chat.ts";
import { refuse } from "../../wire/errors.ts";
import { LIMITS } from "../../wire/limits.ts";
import { isBlank } from "../../wire/names.ts";
import type { Moderation, Saying } from "../../wire/requests.ts";
import type { News } from "../push/device.ts";
import type { OpenMatch } from "./open.ts";
import { isOfficial, needHost, needSeat, needToken, type Rights } from "./rights.ts";

const PREFIX = "chat:";
const RULES = `${PREFIX}rules`;
/** Rows are billed when they are read and deleted too, so messages share them. */
const PER_ROW = 32;
const MINUTE_MS = 60_000;

/** A person is known by their seat's holder, so that changing seats neither lifts a mute nor opens an old message. */
type Person = string;

export interface Said {
  message: Message;
  by: Person;
  /** Who was on the side when it was written. Missing in a message to all. */
  among?: Person[];
}

interface Rules {
  off: boolean;
  muted: Person[];
  changes: number;
}

/** A match's messages, and who may write and read each. None of it makes a version. */
export class ChatLog {
  private kept: { said: Said[]; rules: Rules } | undefined;

  constructor(
    private readonly match: OpenMatch,
    private readonly storage: SyncKvStorage,
  ) {}

  /** It counts only what this token may read, so it does not give away that a rival has written. */
  markFor(rights: Rights): number {
    return rights.key === null ? 0 : this.readBy(rights).length + this.stored.rules.changes;
  }

  read(rights: Rights, since: number): Chat {
    needToken(rights);
    const { off, muted, changes } = this.stored.rules;
    const all = this.readBy(rights);
    return {
      mark: all.length + changes,
      messages: all.filter(({ time }) => time >= since),
      off,
      muted: this.match.seats.flatMap(({ seat }) => (muted.includes(this.personAt(seat)) ? seat : [])),
    };
  }

  readerOf(rights: Rights): (said: Said) => boolean {
    const people = rights.viewer.seats.map((seat) => this.personAt(seat));
    const official = isOfficial(this.match, rights);
    return ({ message, among }) =>
      rights.key !== null &&
      (!among || (official && message.to === "officials") || among.some((person) => people.includes(person)));
  }

  /** Null for a repeat, and for a call for help while the last is unanswered. */
  say(rights: Rights, saying: Saying): Said | null {
    const { match } = this;
    const { id, kind, seat = rights.you[0] ?? null } = saying;
    if (seat !== null || !rights.host) needSeat(rights, seat ?? "");
    const { said } = this.stored;
    const by = seat === null ? "host" : this.personAt(seat);
    const own = said.filter((one) => one.by === by).map(({ message }) => message);
    if (own.some((message) => message.id === id)) return null;

    const from = seat === null ? null : match.spec(seat).side;
    const channel = this.channelOf(saying, from);
    const text = kind ? "" : saying.text;
    if (!kind && isBlank(text)) throw refuse("bad-request", "text: A message cannot be empty.");
    if (!fits(text, LIMITS.messageLength)) throw refuse("message-too-long");
    // Nothing may stop a call for help. It has no text, and only an official's answer allows another.
    if (kind !== "help") this.checkAllowance(by, from === null, own);
    else if (callsForHelp(this.readBy(rights)).some(({ side }) => side === from)) return null;

    const name = seat === null ? null : (match.chair(seat).holder?.name ?? null);
    const message = { id, time: Date.now(), seat, name, from, ...channel, text, ...(kind && { kind }) };
    const team = match.seats.filter(({ seat, side }) => side === channel.side && match.chair(seat).holder);
    const added = { message, by, ...(channel.side && { among: team.map(({ seat }) => this.personAt(seat)) }) };
    const row = Math.floor(said.length / PER_ROW);
    this.storage.put(PREFIX + String(row).padStart(4, "0"), [...said.slice(row * PER_ROW), added]);
    said.push(added);
    return added;
  }

  /** Says whether anything changed. */
  moderate(rights: Rights, { off, muted }: Moderation): boolean {
    needHost(rights);
    const before = this.stored.rules;
    const people = new Set(before.muted);
    for (const [seat, isMuted] of Object.entries(muted)) {
      if (!this.match.chair(this.match.spec(seat).seat).holder) throw refuse("seat-free");
      if (isMuted) people.add(this.personAt(seat));
      else people.delete(this.personAt(seat));
    }
    const rules = { off: off ?? before.off, muted: [...people], changes: before.changes + 1 };
    if (rules.off === before.off && `${rules.muted}` === `${before.muted}`) return false;
    this.storage.put(RULES, rules);
    this.stored.rules = rules;
    return true;
  }

  private get stored(): { said: Said[]; rules: Rules } {
    if (this.kept) return this.kept;
    const rows = new Map<string, unknown>(this.storage.list({ prefix: PREFIX }));
    const rules = (rows.get(RULES) ?? { off: false, muted: [], changes: 0 }) as Rules;
    rows.delete(RULES);
    this.kept = { said: [...rows.values()].flat() as Said[], rules };
    return this.kept;
  }

  private readBy(rights: Rights): Message[] {
    return this.stored.said.filter(this.readerOf(rights)).map(({ message }) => message);
  }

  private personAt(seat: string): Person {
    return this.match.chair(seat).holder?.key.slice(0, 16) ?? "";
  }

  private channelOf({ to, side, kind }: Saying, from: string | null): Channel {
    if (kind && (to !== "officials" || (kind === "help") !== (from !== null)))
      throw refuse("bad-request", "kind: A team sends help to the officials, and an official answers with coming.");
    if (to === "all") return { to, side: null };
    if (to === "officials" ? !this.match.game.can.callOfficials : from === null) throw refuse("not-allowed");
    if (from !== null) return { to, side: from };
    if (!side || !this.match.sides.includes(side)) throw refuse("bad-request", "side: An official writes to a side.");
    return { to, side };
  }

  private checkAllowance(by: Person, official: boolean, own: Message[]): void {
    const { off, muted } = this.stored.rules;
    if (muted.includes(by)) throw refuse("muted");
    if (off && !official) throw refuse("chat-off");
    if (own.length >= (official ? LIMITS.messagesPerOfficial : LIMITS.messagesPerSeat))
      throw refuse("too-many-messages");
    if (Date.now() - (own.at(-LIMITS.messagesPerMinute)?.time ?? 0) < MINUTE_MS) throw refuse("chat-too-fast");
  }
}

export function noticeOf(message: Message): News {
  const { name, to, text, kind } = message;
  const [en, pt] = [name ?? "The organiser", name ?? "O organizador"];
  const tag = `chat:${nameOfChannel(message)}`;
  if (kind === "help")
    return { tag: `${tag}:help`, isHelp: true, title: { en: `${en}: we need help`, pt: `${pt}: precisamos de ajuda` } };
  if (kind === "coming") return { tag, title: { en: `${en} is on the way`, pt: `${pt} vai a caminho` } };
  return {
    tag,
    title: to === "team" ? { en: `${en}, to your team`, pt: `${pt}, para a tua equipa` } : { en, pt },
    body: text,
  };
}
