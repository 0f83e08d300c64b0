import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { newId } from "../../durable/keys.ts";
import { api, ok, refusal, reload, request, restart, skip, Table, territories, until } from "./support.ts";

const DAY = 86_400_000;
const tables = (table) =>
  table.inside(({ sql }) => [...sql.exec("SELECT name FROM sqlite_master")].map(({ name }) => name));
const alarm = (table) => table.inside((storage) => storage.getAlarm());

test("asking for an unknown match writes nothing", async () => {
  const ghost = new Table(newId(), {});
  const answers = [
    ghost.get(""),
    ghost.post("/seats", undefined, { seats: ["red1"], name: "Ana" }),
    ghost.act("red1", { type: "end-turn" }, { seen: 0 }),
    ghost.get("/socket", undefined, { Upgrade: "websocket" }),
    api(ghost.path, { method: "DELETE" }),
    api("/matches/not-an-id"),
  ];
  for (const answer of answers) expect(await refusal(answer)).toBe("404 no-match");
  expect(await tables(ghost)).toEqual([]);
  expect(await alarm(ghost)).toBeNull();
});

test("a restart before each entry point gives the same result", async () => {
  const table = await territories();
  const entries = [
    () => table.see("red", "?since=0"),
    () => ok(table.get("/options", "host")),
    () => ok(table.get("/follower", "red")),
    () => ok(table.get("/export", "red")),
    () => ok(table.post("/start", "host", {})),
    () => ok(table.command("host", { id: "pause", type: "pause" })).then(({ view }) => view),
    async () => (await table.connect("blue")).frames[0],
    async () => (await request(`/m/${table.id}`)).text(),
    async () => [await runDurableObjectAlarm(table.object), await table.see()],
  ];
  for (const enter of entries) {
    const awake = await enter();
    await restart();
    expect(await enter()).toEqual(awake);
  }
});

describe("retention", () => {
  test("a finished match has only its clean-up alarm, firing early is harmless, and 30 days later it is gone", async () => {
    const table = await territories();
    const { expiresAt, events } = await ok(table.command("host", { type: "end" }));
    expect(expiresAt).toBe(events.at(-1).time + 30 * DAY);
    const finished = await table.see();
    for (let fired = 0; fired < 2; fired++) {
      expect(await alarm(table)).toBe(expiresAt);
      await runDurableObjectAlarm(table.object);
    }
    expect(await table.see()).toEqual(finished);
    skip(30 * DAY);
    await runDurableObjectAlarm(table.object);
    expect(await tables(table)).toEqual([]);
    expect(await alarm(table)).toBeNull();
    expect(await refusal(table.get(""))).toBe("404 no-match");
  });

  test("an unfinished match goes 90 days after it was last touched", async () => {
    const table = await Table.create("reload-ctf");
    skip(60 * DAY);
    await table.sit("red1");
    skip(89 * DAY);
    await runDurableObjectAlarm(table.object);
    expect(await alarm(table)).toBe((await table.see()).expiresAt);
    skip(DAY);
    expect(await refusal(table.get(""))).toBe("404 no-match");
    expect(await tables(table)).toEqual([]);
  });

  test("the host alone can delete a match, which closes its sockets", async () => {
    const table = await reload();
    const line = await table.connect("red1");
    const remove = (who) => api(table.path, { method: "DELETE", token: table.token(who) });
    expect(await refusal(remove("red1"))).toBe("403 host-only");
    expect((await remove("host")).status).toBe(204);
    expect(await until(() => line.closed)).toBe(4404);
    expect(await tables(table)).toEqual([]);
    expect(await alarm(table)).toBeNull();
  });
});

test("a write that the platform refuses is reported as not saved, changes nothing and logs no token", async () => {
  const table = await reload();
  const before = await table.setUp();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const storage = (query) => runInDurableObject(table.object, (_object, state) => void state.storage.sql.exec(query));
  await storage("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'quota exceeded'); END");
  const run = () => table.act("red1", { type: "run", to: "1,0" }, { id: "run" });
  expect(await refusal(run())).toBe("503 not-saved");
  expect((await table.see("red1")).view).toEqual(before.view);
  await storage("DROP TRIGGER full");
  expect((await ok(run())).version).toBe(before.version + 1);
  const log = logged.mock.calls
    .flat()
    .map((error) => `${error} ${error.stack}`)
    .join();
  logged.mockRestore();
  expect(log).toContain("quota exceeded");
  expect(log).not.toContain(table.tokens.red1);
});

test("a match downloads as JSON, with what its viewer may know", async () => {
  const table = await reload();
  await table.setUp();
  const { json, headers } = await table.get("/export", "blue1");
  expect(headers.get("Content-Disposition")).toBe(`attachment; filename="bandeira-${table.id}.json"`);
  expect(json).toEqual({ format: 1, ...(await table.see("blue1", "?since=0&steps")) });
});
