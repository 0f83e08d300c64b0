import { randomUUID } from "node:crypto";
import type { Game, Random, Sight, Typed } from "../rules/game.ts";
import { gameById } from "../rules/games.ts";
import type { Move } from "../wire/requests.ts";
import type { Created, Seating, Snapshot } from "../wire/snapshot.ts";

export interface Asking {
  token?: string;
  /** A request with a body is a POST. Bytes go as they are, and anything else as JSON. */
  body?: object;
  headers?: Record<string, string>;
}

export interface NewMatch {
  game: string;
  options?: object;
  seating?: Seating;
}

/** A match that has started, with the token of each seat that a person holds. */
export interface Seated {
  id: string;
  path: string;
  hostToken: string;
  tokens: Record<string, string>;
}

const PATIENCE_MS = 60_000;

/** A Bandeira server, as an outside client sees it. */
export class Client {
  constructor(readonly url: string) {}

  send(path: string, { token, body, headers }: Asking = {}): Promise<Response> {
    return fetch(this.url + path, {
      method: body ? "POST" : "GET",
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
      body: body instanceof Uint8Array ? new Uint8Array(body) : body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
  }

  async call<Answer>(path: string, asking?: Asking): Promise<Answer> {
    const response = await this.send(path, asking);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  /** Creates a match, gives each of these seats to a person, and starts it with bots in the rest. */
  async seat(match: NewMatch, seats: readonly string[]): Promise<Seated> {
    const { id, hostToken } = await this.call<Created>("/api/matches", { body: match });
    const path = `/api/matches/${id}`;
    const tokens = Object.fromEntries(seats.map((seat) => [seat, randomUUID()]));
    for (const [seat, token] of Object.entries(tokens)) {
      await this.call(`${path}/seats`, { body: { seats: [seat], name: "Mariana", token } });
    }
    await this.call(`${path}/start`, { token: hostToken, body: {} });
    return { id, path, hostToken, tokens };
  }
}

/** The shape of the ids that our own page makes. */
export const newMove = (seat: string, seen: number, action: Typed): Move => ({
  id: randomUUID().slice(0, 21),
  seat,
  seen,
  action: { ...action },
});

export const botOf = ({ game }: Snapshot): Game["bot"] => (gameById(game) as Game).bot;

/** What the Normal bot would be shown in the first of a snapshot's seats that can act. */
export function sightOf({ view, actions }: Snapshot): Sight<unknown, Typed> | null {
  const [first] = Object.entries(actions);
  return first ? { seat: first[0], actions: first[1], view, level: "normal" } : null;
}

/** The move of a person who plays as the Normal bot does. */
export function sensibleMove(snapshot: Snapshot, random: Random, now = Date.now()): Move {
  const sight = sightOf(snapshot);
  if (!sight) throw new Error("It is not this player's move.");
  return newMove(sight.seat, snapshot.version, botOf(snapshot).choose(sight, { now, random }));
}

/** A referee's acceptance of the oldest claim, if one waits. */
export function acceptance(snapshot: Snapshot): Move | undefined {
  const sight = sightOf(snapshot);
  const action = sight?.actions.find((one) => one.type === "verdict" && "success" in one && one.success);
  return sight && action ? newMove(sight.seat, snapshot.version, action) : undefined;
}
