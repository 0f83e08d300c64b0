import { copyingFrom } from "../../wire/copies.ts";
import { fieldChanges, type Say } from "../../wire/delta.ts";
import { cached } from "../cached.ts";
import type { Listener } from "../sockets.ts";
import { type DrawLobby, type LobbyReader, lobbyFor } from "./lobby.ts";
import type { OpenMatch } from "./open.ts";
import { findRights, type Rights } from "./rights.ts";
import type { Entry } from "./situation.ts";
import { commonPart, liveSnapshot, logged, ownPart, told, viewPart } from "./snapshot.ts";

export interface MatchListener extends Listener {
  deltas: boolean;
  copies?: boolean;
  lobby?: LobbyReader;
  chat?: boolean;
}

/** In a shorter delta, looking for copies would cost more than it saves. */
const WORTH_COPIES = 2000;

/** An object as JSON, without its braces, to be joined with others. */
const fieldsOf = (value: object): string => JSON.stringify(value).slice(1, -1);
const joined = (one: string, other: string): string => (one && other ? `${one},${other}` : one || other);
/** A key for those whose rights were one thing and are now another. */
const passage = (from: string, to: string): string => (from === to ? to : `${from}>${to}`);

/** One version's frames. Each part of a delta is worked out and serialised once, for all who share it. */
export class Bulletin {
  private common: string | undefined;
  private readonly views = new Map<string, string>();
  private readonly events = new Map<string, string>();
  private readonly owns = new Map<string, string>();
  private readonly snapshots = new Map<string, string>();

  constructor(
    private readonly match: OpenMatch,
    private readonly before: Entry,
    private readonly after: Entry,
    private readonly drawLobby?: DrawLobby,
  ) {}

  /** Null once the listener's token is revoked. */
  frameFor({ key, deltas, copies, lobby: reader }: MatchListener, ack?: string): string | null {
    const { match, before, after } = this;
    const rights = findRights(match, key, after.situation);
    if (!rights) return null;
    const earlier = findRights(match, key, before.situation);
    // The snapshot that a delta would begin from cannot be made again once the options have changed.
    const isWhole = !deltas || !earlier || after.events[0]?.type === "options-changed";
    const body = isWhole ? this.snapshot(rights) : this.delta(earlier, rights, copies);
    const lobby = lobbyFor(this.drawLobby, reader, { match, entry: after, rights });
    return `{${ack === undefined && lobby === undefined ? body : joined(fieldsOf({ ack, lobby }), body)}}`;
  }

  private snapshot(rights: Rights): string {
    const { match, after } = this;
    return cached(this.snapshots, rights.label, () =>
      fieldsOf({ type: "snapshot", ...liveSnapshot(match, after, rights), events: logged(match, after, rights) }),
    );
  }

  private delta(earlier: Rights, rights: Rights, copies = false): string {
    const { match, before, after } = this;
    this.common ??= fieldChanges(commonPart(match, before), commonPart(match, after));
    const sights = passage(earlier.sight, rights.sight);
    const viewDelta = (sayFrom?: (held: object) => Say): string => {
      const held = { view: viewPart(match, before, earlier) };
      return fieldChanges(held, { view: viewPart(match, after, rights) }, sayFrom?.(held));
    };
    const plain = cached(this.views, sights, viewDelta);
    const isLong = copies && plain.length > WORTH_COPIES;
    const view = isLong ? cached(this.views, `${sights} with copies`, () => viewDelta(copyingFrom)) : plain;
    const events = cached(this.events, rights.sight, () => JSON.stringify(told(match, after.events, rights)));
    const own = cached(this.owns, passage(earlier.label, rights.label), () =>
      fieldChanges(ownPart(match, before, earlier), ownPart(match, after, rights)),
    );
    const delta = joined(joined(this.common, view), own);
    return `"type":"delta","version":${after.version},"time":${after.time},"delta":{${delta}},"events":${events}`;
  }
}
