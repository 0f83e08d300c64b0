import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { Log } from "../../durable/match/log.ts";
import { LIMITS } from "../../wire/limits.ts";
import { api, ok, refusal, reload, restart, skip, Table, territories } from "./support.ts";

const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);

test("a body or frame past its size or depth gets a 413", async () => {
  const table = await reload();
  const padded = (bytes) => JSON.stringify({ game: "reload-ctf", pad: "x".repeat(bytes) });
  expect(await refusal(api("/matches", { body: padded(LIMITS.creationBytes) }))).toBe("413 too-large");
  expect(await refusal(table.post("/actions", "red1", padded(LIMITS.bodyBytes)))).toBe("413 too-large");
  expect(await refusal(api("/matches", { body: nested(100_000) }))).toBe("413 too-deep");
  const line = await table.connect("red1");
  line.send(padded(LIMITS.bodyBytes));
  line.send(nested(LIMITS.nesting + 1));
  for (const code of ["too-large", "too-deep"])
    expect((await line.next(({ error }) => error?.code === code)).status).toBe(413);
});

test("a name is counted in characters", async () => {
  const table = await Table.create("reload-ctf");
  const claim = (length) => table.post("/seats", undefined, { seats: ["red1"], name: "🚩".repeat(length) });
  expect(await refusal(claim(LIMITS.nameLength + 1))).toBe("413 name-too-long");
  await ok(claim(LIMITS.nameLength));
});

test("a token that floods gets a 429, while another plays on, and recovers", async () => {
  const table = await territories();
  skip(0);
  await runInDurableObject(table.object, async (object) => {
    const signal = { seat: "red", signal: { kind: "phrase", phrase: "hello" } };
    for (let count = 0; count < LIMITS.requestBurst; count++) await object.signal(table.tokens.red, signal);
  });
  const flooded = table.act("red", { type: "begin" });
  expect(await refusal(flooded)).toBe("429 too-fast");
  expect((await flooded).headers.get("Retry-After")).toBe("1");
  await table.play("blue", "travel");
  skip(1000);
  await table.play("red", "travel");
});

test("a match at its limit of versions refuses moves, and its clock still ends it", async () => {
  const table = await territories();
  await table.inside(({ sql }) => {
    const log = Log.open(sql);
    log.append({ ...log.head, version: LIMITS.versions }, {});
  });
  await restart();
  const { actions } = await table.see("red");
  expect(await refusal(table.act("red", actions.red[0]))).toBe("429 too-many-versions");
  skip(121 * 60_000);
  expect((await table.see()).result.reason).toBe("time");
});

test("a socket past the limit is refused, and polling still works", async () => {
  const table = await reload();
  const clients = [];
  await runInDurableObject(table.object, async (object) => {
    for (let count = 0; count < LIMITS.sockets; count++) clients.push(await object.fetch());
  });
  expect(await refusal(table.get("/socket", undefined, { Upgrade: "websocket" }))).toBe("429 too-many-sockets");
  expect((await table.see("red1")).you).toEqual(["red1"]);
  await restart();
});

test("one address may create a venue's worth of matches a minute, and no more", async () => {
  const create = (address) =>
    api("/matches", { body: { game: "reload-ctf" }, headers: { "CF-Connecting-IP": address } });
  let allowed = 0;
  let answer = await create("venue");
  // The window may turn over in the middle, which starts the count again.
  while (answer.status === 201 && allowed < 1000) {
    while ((await env.CREATIONS.limit({ key: "venue" })).success) allowed++;
    answer = await create("venue");
  }
  expect(allowed).toBeGreaterThanOrEqual(299);
  expect(await refusal(answer)).toBe("429 too-many-matches");
  await ok(create("elsewhere"));
});
