import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { patch } from "../../wire/delta.ts";
import REPLAYS from "../fixtures/format-1-replays/steps.json";
import { api, ok, picture, restart, setClock, Table } from "./support.ts";

// Each fixture is an object's whole storage, with what a client saw of it. They are never regenerated or edited.
const FIXTURES = import.meta.glob("../fixtures/format-1/*.json", {
  eager: true,
  import: "default",
});

const fixture = (name) => FIXTURES[`../fixtures/format-1/${name}.json`];

async function restore(namespace, { savedAt, seen, statements, kv }) {
  await restart();
  setClock(savedAt);
  await runInDurableObject(namespace.getByName(seen.id), async (_object, { storage }) => {
    await storage.deleteAll();
    for (const statement of statements) storage.sql.exec(statement);
    for (const [key, value] of Object.entries(kv)) storage.kv.put(key, value);
    // Alarms keep real time. In a fixture's day they would all be overdue, its rematches' too, and fire without end.
    Object.getPrototypeOf(storage).setAlarm = async () => {};
  });
}

async function reopen(name) {
  const { tokens, seat, seen } = fixture(name);
  await restore(env.MATCHES, fixture(name));
  const table = new Table(seen.id, tokens);
  const opened = await table.see(seat, "?since=0&steps");
  expect(opened).toMatchObject(seen);
  expect(opened.steps.reduce(patch, null)).toEqual(opened.view);
  return { table, seat, opened };
}

/** Makes a few listed moves for whichever of the stored tokens can. */
async function playOn(table) {
  const { version: before } = await table.see();
  for (const who of [...Object.keys(table.tokens), ...Object.keys(table.tokens)]) {
    const [seat, actions] = Object.entries((await table.see(who)).actions)[0] ?? [];
    if (seat) await ok(table.act(seat, actions[0], { who }));
  }
  expect((await table.see()).version).toBeGreaterThan(before + 1);
}

describe.each(["reload", "territories"])("a match of %s stored in format 1", (game) => {
  test("opens in the lobby, starts and is played", async () => {
    const { table } = await reopen(`${game}-lobby`);
    await ok(table.post("/start", "host", {}));
    await playOn(table);
  });

  test("opens in play and is played on", async () => {
    await playOn((await reopen(`${game}-playing`)).table);
  });

  test("opens finished, and gives a rematch", async () => {
    const { table, seat, opened } = await reopen(`${game}-finished`);
    expect(opened.result.winners.length).toBeGreaterThan(0);
    const { rematch } = await ok(table.command(seat, { type: "rematch" }));
    expect((await new Table(rematch, table.tokens).see(seat)).status).toBe("playing");
  });
});

// Each version's view as the release that stored it showed it. Today's rules draw them, and may only add fields.
test.each(Object.entries(REPLAYS))("the replay of %s shows what it showed then", async (name, then) => {
  const { opened } = await reopen(name);
  const views = (steps) => steps.map((_, at) => steps.slice(0, at + 1).reduce(patch, null));
  expect(views(opened.steps)).toMatchObject(views(then));
});

test("RELOAD stored without the hints option has hints, in a match, its rematch and an event", async () => {
  const { table, seat, opened } = await reopen("reload-finished");
  expect([opened.options.hints, opened.view.hints]).toEqual([true, true]);
  const { rematch } = await ok(table.command(seat, { type: "rematch" }));
  expect((await new Table(rematch, table.tokens).see(seat)).view.hints).toBe(true);

  const { hostToken: token, seen } = fixture("event-playing");
  await restore(env.EVENTS, fixture("event-playing"));
  expect(await ok(api(`/events/${seen.id}/options`, { token }))).toMatchObject({ hints: true });
});

test("a match stored in format 1 goes on in that layout, and reads whole after a restart", async () => {
  const { table, seat } = await reopen("territories-playing");
  for (let count = 0; count < 40; count++) await ok(table.command("host", { type: "message", text: `${count}` }));
  const awake = await table.see(seat, "?since=0&steps");
  const pages = await table.inside(({ sql }) => [...sql.exec("SELECT page FROM log")].map(({ page }) => page));
  expect(pages).toEqual([...Array(1 + Math.floor(awake.version / 16)).keys()]);
  await restart();
  expect(await table.see(seat, "?since=0&steps")).toEqual(awake);
});

test("a stored photo opens", async () => {
  const { table } = await reopen("territories-finished");
  expect((await table.get("/photos/1")).text).toBe(new TextDecoder().decode(picture("jpeg")));
});

test("an event stored in format 1 opens, keeps its private links, and is played to a champion", async () => {
  const { hostToken, keys, seen } = fixture("event-playing");
  await restore(env.EVENTS, fixture("event-playing"));
  const path = `/events/${seen.id}`;
  expect(await ok(api(path))).toMatchObject(seen);
  expect(await ok(api(`${path}/keys`, { token: hostToken }))).toEqual(keys);
  const { table, blue } = seen.tables.at(-1);
  const body = { type: "settle", table, winners: ["blue"] };
  expect((await ok(api(`${path}/commands`, { body, token: hostToken }))).champions).toEqual([blue]);
});
