import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test } from "vitest";
import { Log } from "../../durable/match/log.ts";
import { GAVE_WAY } from "../../wire/frames.ts";
import { LIMITS } from "../../wire/limits.ts";
import { api, ok, refusal, reload, restart, skip, Table, territories, until } from "./support.ts";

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

describe("versions", () => {
  async function having(table, spent) {
    await table.inside(({ sql }) => {
      const log = Log.open(sql);
      log.append({ ...log.head, version: log.head.version + 1, situation: { ...log.head.situation, spent } }, {});
      log.write();
    });
    await restart();
    return table;
  }

  test("a side that has spent its own is refused, while its rival plays on and the host can end", async () => {
    const table = await having(await territories(), { red: LIMITS.versions / 2 - 1 });
    const { actions } = await table.play("red", "travel");
    expect(await refusal(table.act("red", actions.red[0]))).toBe("429 too-many-versions");
    await table.play("blue", "travel");
    expect((await ok(table.command("host", { type: "end" }))).status).toBe("finished");
  });

  test("such a side can still resign", async () => {
    const table = await having(await territories(), { red: LIMITS.versions });
    expect((await ok(table.command("red", { type: "resign" }))).result.winners).toEqual(["blue"]);
  });

  test("a stranger who keeps sitting and standing is stopped, and takes nothing from the match", async () => {
    const table = await having(await Table.create("territories"), { "lobby:red": LIMITS.lobbyChangesPerSeat });
    const { token } = await ok(table.post("/seats", undefined, { seats: ["red"], name: "Stranger" }));
    expect(await refusal(table.command(token, { type: "free-seat", seat: "red" }))).toBe("429 too-many-versions");
    await ok(table.command("host", { type: "free-seat", seat: "red" }));
    await table.sit("red");
    await ok(table.post("/start", "host", {}));
    await table.play("red", "travel");
  });
});

describe("sockets", () => {
  /** Opens this many, each with a watcher's hello or with none. */
  const crowd = (table, count, hello) =>
    runInDurableObject(table.object, async (object, state) => {
      const clients = [];
      for (let made = 0; made < count; made++) clients.push(await object.accept("http://localhost/"));
      object.clients = clients;
      if (hello) for (const socket of state.getWebSockets()) object.sockets.greet(socket, { key: null, deltas: true });
    });
  const open = (table) =>
    runInDurableObject(
      table.object,
      (_object, state) => state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN).length,
    );

  afterEach(() => restart());

  test("past the limit a watcher is turned away and can poll, while a player gets in", async () => {
    const table = await reload();
    await crowd(table, LIMITS.sockets, true);
    const watcher = await table.connect();
    expect(watcher.frames).toMatchObject([{ status: 429, error: { code: "too-many-sockets" } }]);
    expect(await until(() => watcher.closed)).toBe(GAVE_WAY);
    expect((await table.see()).status).toBe("playing");
    expect((await table.connect("red1")).frames[0].you).toEqual(["red1"]);
    expect(await open(table)).toBe(LIMITS.sockets);
  });

  test("those that never say hello keep nobody out, and are closed after a minute", async () => {
    const table = await reload();
    await crowd(table, LIMITS.sockets + 150, false);
    expect((await table.connect("red1")).frames[0].you).toEqual(["red1"]);
    expect(await open(table)).toBeLessThanOrEqual(LIMITS.sockets + 100);
    skip(61_000);
    await table.connect("blue1");
    expect(await open(table)).toBe(2);
  });

  test("one watcher's flood leaves other watchers and seat claims alone", async () => {
    const table = await Table.create("reload-ctf");
    skip(0);
    const flooder = await table.connect();
    await runInDurableObject(table.object, (object, state) => {
      const [socket] = state.getWebSockets();
      for (let count = 0; count <= LIMITS.requestBurst; count++) object.webSocketMessage(socket, '{"type":"live"}');
    });
    await flooder.next(({ error }) => error?.code === "too-fast");
    expect((await table.connect()).frames[0].type).toBe("snapshot");
    await ok(table.post("/seats", undefined, { seats: ["red1"], name: "Ana" }));
  });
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
