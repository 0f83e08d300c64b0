import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { api, BRIDGE, ok, Table, until } from "./support.ts";

export const CUP = {
  name: "Cup",
  game: "reload-ctf",
  options: { map: BRIDGE, characters: "none", superstar: 10 },
  format: "knockout",
  teams: ["Ana", "Bia"],
};

export const bots = (count) => Array.from({ length: count }, (_, index) => ({ name: `Bot ${index}`, bot: "easy" }));

/** An event as its clients reach it. */
export class Cup {
  static async create(fields = {}) {
    const created = await ok(api("/events", { body: { ...CUP, ...fields } }));
    const path = `/events/${created.id}`;
    const keys = await ok(api(`${path}/keys`, { token: created.hostToken }));
    return Object.assign(new Cup(), { ...created, path, keys });
  }

  get object() {
    return env.EVENTS.getByName(this.id);
  }

  see() {
    return ok(api(this.path));
  }

  /** The first snapshot that passes the check. */
  when(check) {
    return until(async () => {
      const event = await this.see();
      return check(event) && event;
    });
  }

  command(body, token = this.hostToken) {
    return api(`${this.path}/commands`, { body, token });
  }

  ready(team, table, ready?) {
    return this.command({ type: "ready", table, ready }, this.keys.teams[team]);
  }

  settle(table, ...winners) {
    return this.command({ type: "settle", table, winners });
  }

  /** Starts a table if need be, and gives its match with the tokens `red`, `blue` and `host`. */
  async start(table) {
    const { match, red, blue } = (await ok(this.command({ type: "start", table }))).tables[table];
    await this.when(({ tables }) => tables[table].score);
    return new Table(match, { host: this.keys.host, red: this.keys.teams[red], blue: this.keys.teams[blue] });
  }

  inside(look) {
    return runInDurableObject(this.object, (object, state) => look(state.storage, object));
  }
}
