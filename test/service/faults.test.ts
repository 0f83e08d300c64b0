import { runDurableObjectAlarm } from "cloudflare:test";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Match } from "../../durable/match/object.ts";
import { gameById } from "../../rules/games.ts";
import { api, ok, refusal, restart, skip, territories } from "./support.ts";

const alarm = (table) => table.inside((storage) => storage.getAlarm());
const breaking = (method) =>
  vi.spyOn(gameById("territories"), method).mockImplementation(() => {
    throw new TypeError("a slip of ours");
  });

let logged = null;
beforeEach(() => {
  logged = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

test("a bug is logged and answered as one, over HTTP and on a socket, and changes nothing", async () => {
  const table = await territories();
  const before = await table.see("red");
  const [action] = before.actions.red;
  const line = await table.connect("red");
  breaking("apply");
  const answer = await table.act("red", action);
  expect([await refusal(answer), answer.headers.get("Retry-After")]).toEqual(["500 server-fault", null]);
  line.send({ id: "one", seat: "red", seen: before.version, action });
  expect(await line.next(({ ack }) => ack)).toMatchObject({ status: 500, error: { code: "server-fault" } });
  expect(logged.mock.calls.join()).toContain("a slip of ours");
  expect(await table.see("red")).toEqual(before);
});

test.each([
  [{ overloaded: true }, "503 overloaded", "10"],
  [{ message: "Exceeded allowed rows written in Durable Objects free tier." }, "503 quota-spent", "60"],
  [{ retryable: true }, "503 not-saved", null],
])("the platform's error %j is answered %s", async (marks, expected, retryAfter) => {
  const table = await territories();
  vi.spyOn(Match.prototype, "enter").mockImplementation(() => {
    throw Object.assign(new Error("Trouble"), marks);
  });
  const answer = await table.get("");
  expect([await refusal(answer), answer.headers.get("Retry-After")]).toEqual([expected, retryAfter]);
});

test("an alarm that meets a bug comes back in an hour, not at once", async () => {
  const table = await territories();
  skip(121 * 60_000);
  breaking("expire");
  await runDurableObjectAlarm(table.object);
  expect(await alarm(table)).toBe(Date.now() + 3_600_000);
});

test("an alarm that keeps firing before its deadline is put off for longer each time", async () => {
  const table = await territories();
  const deadline = await alarm(table);
  const delays = [];
  for (let fired = 0; fired < 6; fired++) {
    await runDurableObjectAlarm(table.object);
    delays.push((await alarm(table)) - deadline);
  }
  expect(delays).toEqual([0, 0, 1000, 2000, 4000, 8000]);
});

test("a match that cannot be opened can be deleted, by its host alone", async () => {
  const table = await territories();
  await table.inside(({ sql }) => void sql.exec("UPDATE log SET versions = 'damaged'"));
  await restart();
  const remove = (who) => api(table.path, { method: "DELETE", token: table.token(who) });
  expect(await refusal(table.get(""))).toBe("500 server-fault");
  expect((await remove("red")).status).not.toBe(204);
  await ok(remove("host"));
  expect(await refusal(table.get(""))).toBe("404 no-match");
});
