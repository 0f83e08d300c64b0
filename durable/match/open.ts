import {
  type Game,
  isRefusal,
  type Refusal,
  type SeatSpec,
  type Side,
  type Step,
  type Typed,
} from "../../rules/game.ts";
import { refuse } from "../../wire/errors.ts";
import { Refused } from "../../wire/failure.ts";
import type { ServiceEvent } from "../../wire/snapshot.ts";
import type { Env } from "../env.ts";
import { type Age, expiryOf } from "../lifecycle.ts";
import { random } from "../random.ts";
import type { Log } from "./log.ts";
import { type Cause, type Chair, EMPTY_CHAIR, type Entry, entryOf, type Header, type Situation } from "./situation.ts";

export interface Change extends Cause {
  situation: Situation;
  events: (Typed | ServiceEvent)[];
  time?: number;
  /** Replaces the match's own, for every version. */
  setup?: unknown;
}

type Announcement = [before: Entry, after: Entry, cause: Cause];

/** A lobby is not idle while it waits for its scheduled start. */
export const ageOf = ({ time, situation: { schedule, finishedAt } }: Entry): Age => ({
  time: Math.max(time, schedule?.at ?? 0),
  finishedAt,
});

/** A match in memory: its game, its log, and the one way to add a version. */
export class OpenMatch {
  header!: Header;
  readonly game: Game;
  setup: unknown;
  sides!: readonly Side[];
  seats!: readonly SeatSpec[];
  onVersion: (...version: Announcement) => void = () => {};
  /** The versions that `together` has yet to store and announce. */
  private held: Announcement[] | null = null;

  constructor(
    readonly log: Log,
    readonly env: Env,
  ) {
    this.game = log.game;
    this.readHeader();
  }

  private readHeader(): void {
    this.header = this.log.header;
    this.setup = this.header.setup;
    this.sides = this.game.sides(this.setup);
    this.seats = this.game.seats(this.setup);
  }

  get version(): number {
    return this.log.head.version;
  }

  get situation(): Situation {
    return this.log.head.situation;
  }

  spec(seat: string): SeatSpec {
    const spec = this.seats.find((spec) => spec.seat === seat);
    if (!spec) throw refuse("unknown-seat", `Its seats are ${this.seats.map((spec) => spec.seat).join(", ")}.`);
    return spec;
  }

  chair(seat: string): Chair {
    return this.situation.chairs[seat] ?? EMPTY_CHAIR;
  }

  checkVersion(version: number): void {
    if (version > this.version) throw refuse("bad-version", `Its latest is ${this.version}.`);
  }

  expiresAt(entry: Entry): number {
    return expiryOf(this.env, ageOf(entry));
  }

  record({ situation, events, time = Date.now(), setup, ...cause }: Change): void {
    if (setup) {
      this.log.replaceSetup(setup);
      this.readHeader();
    }
    this.together(() => {
      const before = this.log.head;
      this.log.append(entryOf(before.version + 1, time, situation, events), cause);
      this.held?.push([before, this.log.head, cause]);
    });
  }

  /** The versions that `work` adds are written at once, which is billed as one row, and only then announced. */
  together<Value>(work: () => Value): Value {
    if (this.held) return work();
    const held: Announcement[] = [];
    this.held = held;
    try {
      return work();
    } finally {
      this.held = null;
      this.log.write();
      for (const version of held) this.onVersion(...version);
    }
  }

  /** The change that a step of the game makes, or its refusal thrown as a 422. */
  after(outcome: Step<unknown, Typed> | Refusal, time: number, actors: string[] = []): Change {
    if (isRefusal(outcome)) {
      const code = outcome.refused;
      throw new Refused({ status: 422, error: { code, message: this.game.refusals[code] ?? code } });
    }
    const { state, events } = outcome;
    const ending = this.game.result(state) && {
      status: "finished" as const,
      finishedAt: this.situation.finishedAt ?? time,
    };
    const situation = { ...this.situation, state, undo: null, ...ending };
    return { situation, events, time, actors: [...actors, ...(outcome.actors ?? [])] };
  }

  deadline(): number | null {
    return this.situation.status === "playing" ? this.game.deadline(this.setup, this.situation.state) : null;
  }

  /** Logs each deadline that has passed, at its own time. An alarm can be late, so every request does this first. */
  settle(): void {
    for (let due = this.deadline(); due !== null && due <= Date.now(); due = this.deadline()) {
      const step = this.game.expire(this.setup, this.situation.state, { now: due, random });
      this.record(this.after(step, Math.max(due, this.log.head.time)));
    }
  }
}
