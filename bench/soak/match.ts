import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Snapshot } from "../../wire/snapshot.ts";
import type { Seated } from "../client.ts";
import { SOAK_KINDS } from "../games.ts";
import type { Meter } from "../meter.ts";
import type { SoakKind } from "./kind.ts";
import { Player, type World } from "./player.ts";

const SETTLING_MS = 180_000;

/** One match of the soak, and the checks on it. */
export class SoakedMatch {
  readonly players: Player[];

  private constructor(
    private readonly world: World,
    private readonly kind: SoakKind,
    private readonly seated: Seated,
  ) {
    this.players = Object.entries(seated.tokens).map(
      ([seat, token]) => new Player(world, seated.path, seat, token, world.weather.random(2) ? "socket" : "poll"),
    );
  }

  /** Null if the server was killed meanwhile. */
  static async start(world: World, lane: number): Promise<SoakedMatch | null> {
    const kind = SOAK_KINDS[lane % SOAK_KINDS.length] as SoakKind;
    try {
      return new SoakedMatch(world, kind, await world.client.seat(kind.match, kind.seats));
    } catch (error) {
      if (error instanceof TypeError) return null;
      throw error;
    }
  }

  /** Left to its ordinary polls and reconnections, each client must come to hold what the server does. */
  async checkClients(): Promise<void> {
    const deadline = Date.now() + SETTLING_MS;
    let problem = await this.disagreement();
    while (problem && Date.now() < deadline) {
      await sleep(1000);
      problem = await this.disagreement();
    }
    if (problem) this.world.faults.push(`${this.seated.path}: ${problem}`);
    for (const player of this.players) player.leave();
  }

  /** Reads the match's own database: every acknowledged move is in it, and no move twice. */
  async checkLog(meter: Meter): Promise<void> {
    const { id, path } = this.seated;
    const requests = (await meter.stored(id)).causes.flatMap(({ request }) => request ?? []);
    const stored = new Set(requests);
    if (stored.size < requests.length)
      this.world.faults.push(`${path}: ${requests.length - stored.size} moves applied twice`);
    for (const { seat, acknowledged } of this.players) {
      const lost = [...acknowledged].filter((move) => !stored.has(`${seat}:${move}`));
      if (lost.length > 0) this.world.faults.push(`${path}, ${seat}: acknowledged and lost: ${lost.join(", ")}`);
    }
  }

  private async disagreement(): Promise<string | null> {
    const truths: Snapshot[] = [];
    for (const { seat, token, mirror } of this.players) {
      const truth = await this.world.client.call<Snapshot>(`${this.seated.path}?since=0`, { token }).catch(() => null);
      if (!truth) return "the server does not answer";
      const { type: _, ack: __, ...held } = { type: "", ack: "", ...mirror.snapshot.peek(), events: mirror.log.peek() };
      if (!isDeepStrictEqual(JSON.parse(JSON.stringify(held)), truth)) {
        return `${seat}, at version ${mirror.version}, differs from the server, at ${truth.version}`;
      }
      truths.push(truth);
    }
    const stalled = truths.every(
      ({ status, actions }) => this.kind.takesTurns && status === "playing" && Object.keys(actions).length === 0,
    );
    return stalled ? "a bot never made its move" : null;
  }
}
