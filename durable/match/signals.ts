import { refuse } from "../../wire/errors.ts";
import type { Signalled } from "../../wire/requests.ts";
import { JUDGING_LIFE_MS, type SentSignal } from "../../wire/snapshot.ts";
import type { OpenMatch } from "./open.ts";
import { needHost, needSeat, type Rights } from "./rights.ts";

/** Long enough for a polling teammate to come by. */
const LIFE_MS = 15_000;
const MOST_PER_SIDE = 8;
const MOST_JUDGES = 16;

/** The recent signals, in memory only, and who may send and hear each kind. */
export class Signals {
  private recent: SentSignal[] = [];

  constructor(private readonly match: OpenMatch) {}

  add(rights: Rights, { seat, signal }: Signalled): SentSignal {
    const judging = signal.kind === "judging";
    if (seat !== null) needSeat(rights, seat);
    else if (judging) needHost(rights);
    else throw refuse("bad-request", "seat: A ping or a phrase comes from a seat.");
    if (judging && !this.judges(rights)) throw refuse("host-only");

    const sent = { ...signal, seat, time: Date.now() };
    const peers = this.recent.filter((other) =>
      other.kind === "judging" ? judging : !judging && this.sideOf(other.seat) === this.sideOf(seat),
    );
    const outdated = peers.find((other) => judging && other.kind === "judging" && other.device === signal.device);
    const dropped = outdated ?? peers.at(judging ? -MOST_JUDGES : -MOST_PER_SIDE);
    this.recent = [...this.recent.filter((other) => other !== dropped), sent];
    return sent;
  }

  heardBy(rights: Rights, now: number): SentSignal[] {
    const sides = rights.viewer.seats.map((seat) => this.sideOf(seat));
    return this.recent.filter(({ kind, seat, time }) =>
      kind === "judging"
        ? now - time < JUDGING_LIFE_MS && this.judges(rights)
        : now - time < LIFE_MS && (kind === "phrase" || sides.includes(this.sideOf(seat))),
    );
  }

  private judges({ host, viewer }: Rights): boolean {
    return host || viewer.seats.some((seat) => this.sideOf(seat) === null);
  }

  private sideOf(seat: string | null): string | null {
    return seat === null ? null : this.match.spec(seat).side;
  }
}
