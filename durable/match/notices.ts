import { matchPath } from "../../common/links.ts";
import { gameName, playersOf, sideName } from "../../common/names.ts";
import type { Language, Reader, Side, Text, Typed } from "../../rules/game.ts";
import { inEach } from "../../rules/text.ts";
import { refuse } from "../../wire/errors.ts";
import { eventPath } from "../../wire/event.ts";
import { isServiceEvent, type Snapshot } from "../../wire/snapshot.ts";
import type { News, Outlook } from "../push/device.ts";
import type { Address } from "../push/send.ts";
import { Subscribers, type Surroundings } from "../push/subscribers.ts";
import type { OpenMatch } from "./open.ts";
import { findRights, needToken, type Rights } from "./rights.ts";
import type { Entry } from "./situation.ts";
import { liveSnapshot, told } from "./snapshot.ts";

const STARTING = { en: "The match is starting", pt: "A partida está a começar" };
const TABLE_STARTING = { en: "Your table is starting", pt: "A tua mesa está a começar" };
const OVER = { en: "The match is over", pt: "A partida acabou" };
/** More sides than this are not named in a notice. */
const MOST_NAMED = 2;

const nameIn = (snapshot: Snapshot, side: Side, language: Language): string =>
  playersOf(snapshot, side, language) || sideName(side, language);

/** Which match it is, for someone who has several. */
function about(snapshot: Snapshot): Text {
  const { game, sides } = snapshot;
  const named = sides.length > MOST_NAMED ? [] : sides;
  return inEach((language) =>
    [named.map(({ id }) => nameIn(snapshot, id, language)).join(" × "), gameName(game, language)]
      .filter(Boolean)
      .join(" · "),
  );
}

/** A seat that is lent to a bot has nothing to answer. */
function readerOf(snapshot: Snapshot): Reader<unknown, Typed> {
  const seats = snapshot.seats.flatMap(({ seat, bot }) => (snapshot.you.includes(seat) && !bot ? seat : []));
  return {
    seats,
    host: snapshot.host && snapshot.you.length === 0,
    view: snapshot.view,
    actions: seats.flatMap((seat) => snapshot.actions[seat] ?? []),
    nameOf: (side) => inEach((language) => nameIn(snapshot, side, language)),
  };
}

/** A match's push notices. Each is written from its reader's own snapshot, so it can hold no secret of another's. */
export class MatchNotices extends Subscribers {
  private readonly outlooks = new WeakMap<Snapshot, Outlook>();

  constructor(
    private readonly match: OpenMatch,
    around: Pick<Surroundings, "storage" | "sockets">,
  ) {
    super({ ...around, env: match.env, mayHaveAny: match.log.header.subscribed === true });
  }

  subscribe(rights: Rights, address: Address): void {
    needToken(rights);
    if (rights.you.length === 0 && !rights.host) throw refuse("not-your-seat");
    this.add(rights.key as string, address);
    this.match.log.markSubscribed();
  }

  /**
   * Pushes a notice, such as a message, to whoever is among `readers` and is not looking. A later one with the same tag
   * replaces it. It leaves when the request that called this has been dealt with.
   */
  tell(readers: (rights: Rights) => boolean, notice: News): void {
    this.announce((key) => {
      const rights = findRights(this.match, key);
      return rights && readers(rights) ? notice : null;
    });
  }

  /** When the first of the things that concern this token runs out. */
  deadlineOf({ key }: Rights): number | null {
    const ends = (key === null ? null : this.outlook(key))?.concerns.flatMap(({ until }) => until ?? []) ?? [];
    return ends.length > 0 ? Math.min(...ends) : null;
  }

  /** Takes the news from a version that has just been stored. */
  hear(before: Entry, after: Entry): void {
    this.announce((key) => {
      const rights = findRights(this.match, key, after.situation);
      return rights ? this.newsOf(before, after, rights) : null;
    });
  }

  protected get changedAt(): number {
    return this.match.log.head.time;
  }

  protected outlook(key: string): Outlook | null {
    const { match } = this;
    const rights = findRights(match, key);
    if (!rights) return null;
    const snapshot = liveSnapshot(match, match.log.head, rights);
    const known = this.outlooks.get(snapshot);
    if (known) return known;
    const [reader, notices] = [readerOf(snapshot), snapshot.status === "playing" ? match.game.notices : undefined];
    const outlook: Outlook = {
      path: matchPath(snapshot.id),
      who: rights.you[0] ?? "host",
      about: about(snapshot),
      concerns: notices?.concerns(reader) ?? [],
      over: (tag) => notices?.over(tag, reader) ?? null,
    };
    this.outlooks.set(snapshot, outlook);
    return outlook;
  }

  private newsOf(before: Entry, after: Entry, rights: Rights): News | null {
    const { match } = this;
    const { id, event } = match.header;
    const { status } = after.situation;
    if (status === "lobby") return null;
    if (status !== before.situation.status) {
      const news = { tag: "match", lasting: false } as const;
      if (status === "finished") return { ...news, title: OVER, ends: matchPath(id) };
      return event ? { ...news, title: TABLE_STARTING, ends: eventPath(event) } : { ...news, title: STARTING };
    }
    const reader = (): Reader<unknown, Typed> => readerOf(liveSnapshot(match, after, rights));
    const events = told(match, after.events, rights).filter((event) => !isServiceEvent(event));
    return events.map((event) => match.game.notices?.news?.(event, reader())).findLast(Boolean) ?? null;
  }
}
