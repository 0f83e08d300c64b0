import { refuse } from "../../wire/errors.ts";
import type { Signalled } from "../../wire/requests.ts";
import { JUDGING_LIFE_MS, POSITION_LIFE_MS, type SentSignal } from "../../wire/snapshot.ts";
import type { OpenMatch } from "./open.ts";
import { isOfficial, needHost, needSeat, type Rights } from "./rights.ts";

/** Long enough for a polling teammate to come by. */
const LIFE_MS = 15_000;
const MOST_PER_SIDE = 8;
const MOST_JUDGES = 16;

/** The recent signals, in memory only, and who may send and hear each kind. */
export class Signals {
  private recent: SentSignal[] = [];

  constructor(private readonly match: OpenMatch) {}

  add(rights: Rights, { seat, signal }: Signalled): SentSignal {
    const { kind } = signal;
    if (seat !== null) needSeat(rights, seat);
    else if (kind === "judging") needHost(rights);
    else throw refuse("bad-request", "seat: This signal comes from a seat.");
    if (kind === "judging" && !this.judges(rights)) throw refuse("host-only");
    if (kind === "position" && !(this.match.game.can.callOfficials && this.sideOf(seat))) throw refuse("not-allowed");
    if (kind === "position" && this.match.situation.status === "finished") throw refuse("match-over");

    const sent = { ...signal, seat, time: Date.now() };
    const peers = this.recent.filter((other) => this.groupOf(other) === this.groupOf(sent));
    const outdated = peers.find((other) => kind === "judging" && other.kind === kind && other.device === signal.device);
    const dropped = outdated ?? peers.at(kind === "position" ? 0 : kind === "judging" ? -MOST_JUDGES : -MOST_PER_SIDE);
    this.recent = [...this.recent.filter((other) => other !== dropped), sent];
    return sent;
  }

  heardBy(rights: Rights, now: number): SentSignal[] {
    const sides = rights.viewer.seats.map((seat) => this.sideOf(seat));
    if (this.match.situation.status === "finished") this.recent = this.recent.filter(({ kind }) => kind !== "position");
    return this.recent.filter(({ kind, seat, time }) => {
      if (kind === "judging") return now - time < JUDGING_LIFE_MS && this.judges(rights);
      if (kind === "position") return now - time < POSITION_LIFE_MS && isOfficial(this.match, rights);
      return now - time < LIFE_MS && (kind === "phrase" || sides.includes(this.sideOf(seat)));
    });
  }

  /** Signals make room only for others of their own group. */
  private groupOf({ kind, seat }: SentSignal): string {
    return kind === "judging" ? kind : `${kind === "position"}:${this.sideOf(seat)}`;
  }

  private judges(rights: Rights): boolean {
    return rights.host || isOfficial(this.match, rights);
  }

  private sideOf(seat: string | null): string | null {
    return seat === null ? null : this.match.spec(seat).side;
  }
}
