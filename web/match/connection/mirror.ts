import { batch, signal } from "@preact/signals";
import type { Typed } from "../../../rules/game.ts";
import { withoutCopies } from "../../../wire/copies.ts";
import { patch } from "../../../wire/delta.ts";
import type { ServerFrame } from "../../../wire/frames.ts";
import { isServiceEvent, type Logged, type Snapshot } from "../../../wire/snapshot.ts";
import type { Frame } from "../client.ts";

type AnyFrame = Frame<unknown, Typed>;

/** Each version that a snapshot's `steps` lead through, the one it was asked from included. */
export function framesOf({ version: last, steps, events, view: latest }: Snapshot): AnyFrame[] {
  if (!steps) return [{ version: last, view: latest, events }];
  let view: unknown = null;
  return steps.map((step, index) => {
    const version = last - steps.length + 1 + index;
    view = patch(view, step);
    return { version, view, events: events.filter((event) => event.version === version) };
  });
}

export function extend(log: Logged<Typed>[], events: Logged<Typed>[]): Logged<Typed>[] {
  let standing = [...log];
  for (const event of events) {
    if (isServiceEvent(event) && event.type === "undone") {
      standing = standing.filter((earlier) => earlier.version <= event.to || isServiceEvent(earlier));
    }
    standing.push(event);
  }
  return standing;
}

/** The browser's copy of a match. It only moves forward, whichever channel a version comes by and however often. */
export class Mirror {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly log = signal<Logged<Typed>[]>([]);
  readonly listeners = new Set<(frame: AnyFrame) => void>();
  private socketBuild: string | undefined;

  /** -1 until the first snapshot. */
  get version(): number {
    return this.snapshot.peek()?.version ?? -1;
  }

  /** Takes a snapshot whose events begin at or before the version held. Another build's view replaces this one's. */
  absorb(snapshot: Snapshot): void {
    const held = this.version;
    const rebuilt = snapshot.build !== this.snapshot.peek()?.build;
    if (snapshot.version < held || (snapshot.version === held && !rebuilt)) return;
    const fresh = { ...snapshot, events: snapshot.events.filter(({ version }) => version > held) };
    batch(() => {
      this.log.value = extend(this.log.peek(), fresh.events);
      this.snapshot.value = { ...fresh, steps: undefined };
    });
    if (held < 0) return;
    for (const frame of framesOf(fresh)) {
      if (frame.version > held && frame.view !== null) for (const listener of this.listeners) listener(frame);
    }
  }

  /** Takes a socket's frame. Says no if a version is missing in between, or if the view held is another build's. */
  hear(frame: ServerFrame): boolean {
    if (frame.type === "snapshot") {
      this.socketBuild = frame.build;
      this.absorb(frame);
    }
    if (frame.type !== "delta") return true;
    if (this.socketBuild !== this.snapshot.peek()?.build) return false;
    const { version, time, delta, events } = frame;
    if (version === this.version + 1) {
      const held = this.snapshot.peek();
      const next = patch(held, withoutCopies(delta, held));
      this.absorb({ ...next, version, events: events.map((event) => ({ ...event, version, time })) });
    }
    return version <= this.version;
  }
}
