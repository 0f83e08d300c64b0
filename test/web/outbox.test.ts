import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LATE, Outbox } from "../../web/shell/outbox.ts";
import { recall, remember } from "../../web/shell/storage.ts";
import { failed } from "../../web/shell/trouble.ts";

const KEY = "outbox:test";
const CLAIM = { seat: "red", seen: 1, action: { type: "report" }, photo: btoa("jpeg") };
const EXTEND = { seen: 1, token: "host", action: { type: "extend" } };

const errorPage = (status: number) => failed({ status }, "<h1>Error</h1>");
const refusal = (status: number, code: string, seconds = 0) =>
  failed({ status, headers: new Headers({ "Retry-After": `${seconds}` }) }, JSON.stringify({ error: { code } }));
const pass = (ms = 600_000) => vi.advanceTimersByTimeAsync(ms);

/** A page whose server throws these answers in turn, and then accepts everything. */
function tab(answers: Error[] = [], online = true) {
  const [sent, version, ready] = [[], signal(1), signal(online)];
  const outbox = new Outbox(KEY, {
    owns: ({ seat }) => seat !== "blue",
    ready: () => ready.value,
    version: () => version.value,
    upload: async (_, photo) => photo.size,
    async deliver(item) {
      sent.push(item);
      if (answers.length > 0) throw answers.shift();
      return ++version.value;
    },
    waitsOut: (code) => code === "paused",
    explain: () => "Owls took Oak first.",
    sentence: (code) => code,
  });
  outbox.open();
  return { outbox, sent, version, ready };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  remember(KEY, undefined);
});
afterEach(() => vi.useRealTimers());

test.each([
  ["a spent quota's page", errorPage(429), "quota"],
  ["a 502 page", errorPage(502), "server"],
  ["a 503 page", errorPage(503), "server"],
  ["a dropped connection", new TypeError("Failed to fetch"), "offline"],
  ["a request that hangs", new DOMException("Timed out", "TimeoutError"), "offline"],
  ["our own 429", refusal(429, "too-fast"), "server"],
  ["our own word that the quota is spent", refusal(503, "quota-spent"), "quota"],
])("a claim and its photo outlast ten of %s, under one id", async (_, answer, trouble) => {
  const { outbox, sent } = tab(Array(10).fill(answer));
  const accepted = outbox.add(CLAIM);
  await pass(1);
  expect(outbox.trouble.value).toBe(trouble);
  await pass();
  expect(await accepted).toBe(true);
  expect(sent).toMatchObject(Array(11).fill({ id: sent[0].id, action: { type: "report", photo: 4 } }));
  expect([outbox.trouble.value, recall(KEY)]).toEqual([null, undefined]);
});

test("an overloaded server is left alone for as long as it asks", async () => {
  const { outbox, sent } = tab([refusal(503, "overloaded", 10)]);
  outbox.add(EXTEND);
  await pass(9999);
  expect(sent).toHaveLength(1);
  await pass();
  expect(sent).toHaveLength(2);
});

test("a bug of the server's is not tried again, and is not passed off as a rule", async () => {
  const { outbox, sent } = tab([refusal(500, "server-fault")]);
  expect(await outbox.add(CLAIM)).toBe(false);
  await pass();
  expect(sent).toHaveLength(1);
  expect(outbox.items.value.map(({ lapsed }) => lapsed)).toEqual([{ code: "server-fault" }]);
});

test("a refusal that comes at once is not kept", async () => {
  const { outbox } = tab([refusal(409, "stale")]);
  expect(await outbox.add(CLAIM)).toBe(false);
  expect(outbox.items.value).toEqual([]);
});

test("a claim that lapsed while it waited keeps its reason, through a reload, until it is dismissed", async () => {
  const first = tab([errorPage(502), refusal(409, "stale")]);
  first.outbox.add(CLAIM);
  await pass();
  first.outbox.close();
  const { outbox, sent } = tab();
  await pass();
  const [{ id, lapsed }] = outbox.items.value;
  expect([lapsed.why, sent]).toEqual(["Owls took Oak first.", []]);
  outbox.discard(id);
  expect(recall(KEY)).toBeUndefined();
});

test("a claim waits out a pause, holding up its seat but not the command that resumes", async () => {
  const { outbox, sent } = tab([refusal(422, "paused")]);
  const types = () => sent.map(({ action }) => action.type);
  outbox.add(CLAIM);
  outbox.add({ seat: "red", seen: 1, action: { type: "travel" } });
  await pass();
  expect(types()).toEqual(["report"]);
  outbox.add({ ...EXTEND, action: { type: "resume" } });
  await pass();
  expect(types()).toEqual(["report", "resume", "report", "travel"]);
  expect(sent.slice(2)).toMatchObject([{ action: { photo: 4 } }, { seen: 3, made: { seen: 1 } }]);
});

test("pressing again while a command waits adds nothing", async () => {
  const { outbox, sent, ready } = tab([], false);
  outbox.add(EXTEND);
  expect(await outbox.add(EXTEND)).toBe(false);
  ready.value = true;
  await pass();
  expect(sent).toHaveLength(1);
});

test("a pause that has waited long is sent only when asked for again", async () => {
  const { outbox, sent, ready } = tab([], false);
  outbox.add({ ...EXTEND, action: { type: "pause" }, timely: true });
  await pass();
  ready.value = true;
  await pass();
  const [{ id, lapsed }] = outbox.items.value;
  expect([lapsed.code, sent]).toEqual([LATE, []]);
  outbox.sendAnyway(id);
  await pass();
  expect(sent).toMatchObject([{ id }]);
});

test("only what cannot have arrived can be taken back", async () => {
  const { outbox } = tab([errorPage(502)]);
  outbox.add(CLAIM);
  const second = outbox.add(EXTEND);
  await pass(1);
  expect(outbox.items.value.map(({ id }) => outbox.discard(id))).toEqual([false, true]);
  expect(await second).toBe(false);
  outbox.close();
});

test("two tabs lose none of each other's items, and each hears of its own", async () => {
  const [one, other] = [tab([], false), tab([], false)];
  const answers = [one.outbox.add(CLAIM), other.outbox.add(EXTEND)];
  other.ready.value = true;
  await pass();
  one.ready.value = true;
  await pass();
  expect(await Promise.all(answers)).toEqual([true, true]);
  expect([one.sent.length, other.sent.length]).toEqual([0, 2]);
});

test("what the first release left is sent, and another person's is left alone", async () => {
  const theirs = { id: "theirs", seat: "blue", seen: 1, action: { type: "begin" } };
  remember(KEY, [theirs, { id: "old", ...CLAIM }]);
  const { sent } = tab();
  await pass();
  expect(sent).toMatchObject([{ id: "old", action: { photo: 4 } }]);
  expect(recall(KEY)).toEqual([theirs]);
});
