import { abortAllDurableObjects, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, vi } from "vitest";
import worker from "../../worker/index.ts";
import pictures from "../fixtures/pictures.json";

export const ORIGIN = "https://bandeira.test";

export const restart = abortAllDurableObjects;

// Through the pool's own binding to the Worker, each request in a file is slower than the one before.
export const request = async (path, init?) => worker.fetch(new Request(ORIGIN + path, init), env);

/** Calls the JSON API, as a POST if there is a body. Each call comes from an address of its own, unless given one. */
export async function api(path, { body, token, method, headers } = {}) {
  const response = await request(`/api${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      "CF-Connecting-IP": crypto.randomUUID(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const text = new TextDecoder().decode(await response.arrayBuffer());
  const isJson = response.headers.get("Content-Type")?.includes("json");
  return { status: response.status, headers: response.headers, text, json: isJson ? JSON.parse(text) : null };
}

/** The JSON of an answer that must be a success. */
export async function ok(answering) {
  const { status, json, text } = await answering;
  expect(status, text).toBeLessThan(300);
  return json;
}

/** "409 stale", for an answer that must be an error with a sentence. */
export async function refusal(answering) {
  const { status, json, text } = await answering;
  expect(json?.error?.message, text).toMatch(/\w \w/);
  return `${status} ${json.error.code}`;
}

/** Stops the clock of the Worker and its objects at this time, until the end of the test. Alarms keep real time. */
export function setClock(time) {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(time);
}

export const skip = (milliseconds) => setClock(Date.now() + milliseconds);

afterEach(() => vi.useRealTimers());

/** `vi.waitUntil` would move a stopped clock on at each try, and so by however long the machine took. */
export async function until(check) {
  for (let tries = 0; tries < 4000; tries++) {
    const found = await check();
    if (found) return found;
    await scheduler.wait(10);
  }
  throw new Error(`Waited in vain for ${check}`);
}

/** Two HQs with a village between them. */
export const BRIDGE = {
  name: "Bridge",
  hexes: [
    { at: "0,0", terrain: "hq", team: "red" },
    { at: "1,0", terrain: "village", crate: 2 },
    { at: "2,0", terrain: "hq", team: "blue" },
  ],
};

export const boardOf = (size) => ({
  name: "Yard",
  territories: Array.from({ length: size }, (_, index) => ({ name: `Place ${index}`, challenge: `Feat ${index}` })),
});

/** A match as its clients reach it. `who` is a seat, "host", a token, or nothing for a spectator. */
export class Table {
  constructor(id, tokens) {
    this.id = id;
    this.path = `/matches/${id}`;
    this.tokens = tokens;
  }

  static async create(game, options?, seating?) {
    const { id, hostToken } = await ok(api("/matches", { body: { game, options, seating } }));
    return new Table(id, { host: hostToken });
  }

  /** A started match with a person of their own in each of `seats` (by default all), and bots in the rest. */
  static async playing(game, options?, seats?) {
    const table = await Table.create(game, options);
    for (const seat of seats ?? (await table.see()).seats.map(({ seat }) => seat)) await table.sit(seat);
    await ok(table.post("/start", "host", { bots: "easy" }));
    return table;
  }

  get object() {
    return env.MATCHES.getByName(this.id);
  }

  token(who) {
    return this.tokens[who] ?? who;
  }

  get(path, who?, headers?) {
    return api(this.path + path, { token: this.token(who), headers });
  }

  post(path, who, body) {
    return api(this.path + path, { token: this.token(who), body });
  }

  see(who?, query = "") {
    return ok(this.get(query, who));
  }

  async sit(...seats) {
    const { token } = await ok(this.post("/seats", "host", { seats, name: `Player ${seats[0]}` }));
    for (const seat of seats) this.tokens[seat] = token;
  }

  async act(seat, action, { id = crypto.randomUUID(), seen, who = seat } = {}) {
    return this.post("/actions", who, { id, seat, seen: seen ?? (await this.see()).version, action });
  }

  command(who, command) {
    return this.post("/commands", who, { id: crypto.randomUUID(), ...command });
  }

  /** Plays the seat's first listed action of this type. */
  async play(seat, type) {
    const { actions, version } = await this.see(seat);
    const action = actions[seat].find((action) => action.type === type);
    return ok(this.act(seat, action, { seen: version }));
  }

  /** Makes RELOAD's opening choices for every person, and puts red1 on the board. */
  async setUp() {
    for (const seat of Object.keys(this.tokens).filter((who) => who !== "host")) {
      for (let choices = await this.see(seat); choices.view.turn === 0 && choices.actions[seat]; ) {
        choices = await ok(this.act(seat, choices.actions[seat][0], { seen: choices.version }));
      }
    }
    await until(async () => (await this.see()).view.turn === 1);
    return ok(this.act("red1", { type: "respawn", at: "0,0" }));
  }

  inside(look) {
    return runInDurableObject(this.object, (_object, state) => look(state.storage));
  }

  /** An open socket, with every frame that it has received. Without a `hello` it says nothing. */
  async connect(who?, hello = {}, query = "") {
    const { webSocket: socket } = await request(`/api${this.path}/socket${query}`, {
      headers: { Upgrade: "websocket" },
    });
    const line = {
      socket,
      frames: [],
      closed: null,
      send: (frame) => socket.send(typeof frame === "string" ? frame : JSON.stringify(frame)),
      next: (matches) => until(() => line.frames.find(matches)),
    };
    socket.addEventListener("message", ({ data }) => {
      line.frames.push(data === "pong" ? data : JSON.parse(data));
    });
    socket.addEventListener("close", ({ code }) => {
      line.closed = code;
    });
    socket.accept();
    if (hello) {
      line.send({ token: this.token(who), ...hello });
      await line.next(({ type }) => type === "live" || type === "error");
    }
    return line;
  }
}

export const reload = (options?, seats?) =>
  Table.playing("reload-ctf", { map: BRIDGE, characters: "none", ...options }, seats);

export const territories = (options?, seats?) =>
  Table.playing("territories", { board: boardOf(12), ...options }, seats);

export const picture = (kind) => Uint8Array.from(atob(pictures[kind]), (character) => character.charCodeAt(0));
