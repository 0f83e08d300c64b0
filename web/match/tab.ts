import { computed, signal } from "@preact/signals";
import type { LinkKeys } from "../../common/links.ts";
import { FIRST_SNAPSHOT, type FirstSnapshot } from "../../common/opening.ts";
import type { Return, Snapshot } from "../../wire/snapshot.ts";
import { call } from "../shell/api.ts";
import { forgetMatch, keepKeys, type Person, personAt, updatePerson, type Who } from "../shell/keyring.ts";
import { Access, type Identify } from "../shell/keys/access.ts";
import { finishSetup, newToken, summarise } from "../shell/matches.ts";
import { recall, remember } from "../shell/storage.ts";
import { Connection } from "./connection/connection.ts";
import { forgetLastSeen } from "./connection/last.ts";

/** A claim's own answer is given this long to arrive before the server is asked what became of it. */
const CLAIM_ANSWER_MS = 2000;

function whoIn({ you, follows, seats, version }: Snapshot): Who {
  const held = you.length > 0 ? you : follows;
  const name = seats.find(({ seat }) => seat === held[0])?.name ?? null;
  const labels = seats.filter(({ seat }) => held.includes(seat)).map(({ side, number }) => ({ side, number }));
  return { name, seats: held, labels, follows: you.length === 0 && follows.length > 0, version };
}

/** What a spectator saw as the Worker sent this page. The offline copy has none. */
function snapshotInPage(): FirstSnapshot | undefined {
  const json = document.getElementById(FIRST_SNAPSHOT)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

/** This page's stay at one match: who it is there, and a connection with that person's keys. */
export class MatchTab {
  readonly connection = signal<Connection | null>(null);
  readonly gone = signal(false);
  readonly access: Access;
  /** Seats that this browser has lost since `version`. It is stored until it has been read. */
  private readonly lost = signal<Who | undefined>(undefined);
  /** The seats that the host took from this browser, or none if only its link is known to be dead. Null with no news. */
  readonly removedFrom = computed((): string[] | null => {
    const [lost, match] = [this.lost.value, this.connection.value];
    if (!lost || !match?.feed.mirror.snapshot.value) return null;
    if (lost.follows || lost.seats.length === 0) return [];
    const later = match.log.value.filter(({ version }) => version > (lost.version ?? 0));
    const taken = lost.seats.filter((seat) => {
      const freed = later.find((event) => event.type === "seat-freed" && "seat" in event && event.seat === seat);
      return freed && !("left" in freed);
    });
    return taken.length > 0 ? taken : null;
  });
  readonly inPage = snapshotInPage();
  /** Snapshots that came before the next connection, by token, so that it need not wait for its own. */
  private readonly early = new Map<string | undefined, Snapshot | undefined>([[undefined, this.inPage]]);
  private begun = false;
  private seatsSeen = "";
  private returnsSeen: Return[] = [];
  private unwatch: (() => void)[] = [];

  /** A `spectator` ignores the browser's keys, as a projector must. An embed has no chat. */
  constructor(
    readonly id: string,
    readonly spectator = false,
    private readonly hasChat = false,
  ) {
    this.access = new Access(`match:${id}`, this.identify);
  }

  private readonly identify: Identify = async (token) => {
    const snapshot = await call<Snapshot>(`/api/matches/${this.id}?since=0`, { token });
    this.early.set(token, snapshot);
    return { ...whoIn(snapshot), isHost: snapshot.host };
  };

  /** Calling it again does nothing. */
  async begin(): Promise<void> {
    if (this.begun) return;
    this.begun = true;
    if (this.spectator) {
      history.replaceState(null, "", location.pathname + location.search);
      return this.connect({});
    }
    await finishSetup(this.id);
    this.lost.value = recall(`lost:${this.id}`);
    this.access.person.subscribe((person) => {
      const { token, host } = person ?? {};
      const keys = this.connection.peek()?.keys;
      if (person !== undefined && (!keys || keys.token !== token || keys.host !== host)) this.connect({ token, host });
    });
    this.access.begin();
  }

  /** The token to claim a seat with. The browser brings its own and stores it, so that a lost answer loses no seat. */
  claimToken(): string {
    const connection = this.connection.peek();
    if (connection?.keys.token && connection.feed.mirror.snapshot.peek()?.you.length) return connection.keys.token;
    const token = recall<string>(`claim:${this.id}`) ?? newToken();
    remember(`claim:${this.id}`, token);
    return token;
  }

  /** A claim can bring a revoked token back, so the old connection goes, with any refusal still on its way to it. */
  claimed(token: string): void {
    const before = this.connection.peek();
    remember(`claim:${this.id}`, undefined);
    this.setLost(undefined);
    keepKeys(this.id, { token });
    this.access.become(personAt(this.access.place));
    if (before && before === this.connection.peek()) this.connect(before.keys);
  }

  setLost(who: Who | undefined): void {
    remember(`lost:${this.id}`, who);
    this.lost.value = who;
  }

  private connect(keys: LinkKeys): void {
    for (const unwatch of this.unwatch) unwatch();
    const [before, connection] = [this.connection.peek(), new Connection(this.id, keys, this.hasChat)];
    // A seat's token can be revoked, and its socket closed, while the next hello is on its way.
    if (before && !before.keys.token) connection.feed.takeOver(before.feed);
    before?.close();
    connection.open(this.early.get(connection.token));
    this.early.clear();
    this.connection.value = connection;
    this.unwatch = [
      connection.feed.mirror.snapshot.subscribe((snapshot) => snapshot && !this.spectator && this.note(snapshot, keys)),
      connection.feed.returns.subscribe((returns) => this.noteReturns(returns)),
      connection.feed.ended.subscribe((why) => why && queueMicrotask(() => this.end(connection, why))),
    ];
  }

  private note(snapshot: Snapshot, keys: LinkKeys): void {
    summarise(snapshot);
    const seats = JSON.stringify([keys.token, snapshot.seats]);
    if (seats === this.seatsSeen) return;
    this.seatsSeen = seats;
    const [was, who] = [personAt(this.access.place), whoIn(snapshot)];
    if (who.seats.length === 0 || who.follows) setTimeout(() => this.recoverClaim(), CLAIM_ANSWER_MS);
    if (!was?.token || was.token !== keys.token || snapshot.version < (was.who?.version ?? 0)) return;
    const lost = was.who?.seats.filter((seat) => !who.seats.includes(seat)) ?? [];
    if (was.who && lost.length > 0) this.tellLoss({ ...was, who: { ...was.who, seats: lost } });
    updatePerson(this.access.place, was, { who });
  }

  /** Takes up a seat that this browser has claimed or asked for, if it was given. */
  async recoverClaim(): Promise<void> {
    const token = recall<string>(`claim:${this.id}`);
    const who = token && (await this.identify(token).catch(() => undefined));
    if (who && recall(`claim:${this.id}`) === token) this.claimed(token);
  }

  /** A request to come back that has just been answered may be this browser's. */
  private noteReturns(returns: Return[]): void {
    if (!this.spectator && this.returnsSeen.some(({ code }) => !returns.some((other) => other.code === code)))
      this.recoverClaim();
    this.returnsSeen = returns;
  }

  /** A host needs no telling of what the host did. */
  private tellLoss({ host, who }: Person): void {
    if (!host) this.setLost(who ?? { name: null, seats: [] });
  }

  private end(connection: Connection, why: "bad-token" | "no-match"): void {
    if (connection !== this.connection.peek()) return;
    forgetLastSeen(this.id);
    if (why === "no-match") {
      connection.close();
      forgetMatch(this.id);
      this.gone.value = true;
      return;
    }
    const kept = personAt(this.access.place);
    const person = kept && kept.token === connection.keys.token ? kept : connection.keys;
    if (person === kept) this.tellLoss(person);
    this.access.drop(person);
  }
}

/** Whether this is a visitor with no key, at a match in which somebody has a seat. */
export function mayAskBack({ spectator, connection }: MatchTab): boolean {
  const seats = connection.value?.feed.mirror.snapshot.value?.seats ?? [];
  return !spectator && connection.value?.token === undefined && seats.some(({ name }) => name !== null);
}
