import { describe, expect, test } from "vitest";
import { withoutCopies } from "../../wire/copies.ts";
import { patch } from "../../wire/delta.ts";
import { ok, refusal, reload, request, restart, Table, territories, until } from "./support.ts";

const presence = async (table) => JSON.parse((await table.get("")).headers.get("Bandeira-Live")).presence;
const RUN = { type: "run", to: "1,0" };

describe("a socket", () => {
  test("upgrades through the real middleware, from another origin too", async () => {
    const table = await reload();
    const headers = { Upgrade: "websocket", Origin: "https://elsewhere.test" };
    expect((await request(`/api${table.path}/socket`, { headers })).status).toBe(101);
    expect(await refusal(table.get("/socket"))).toBe("426 socket-expected");
  });

  test("carries the same snapshots as HTTP, and acknowledges an action once however often it is sent", async () => {
    const table = await reload();
    const { version: seen } = await table.setUp();
    const [red, blue] = [await table.connect("red1", { since: 0 }), await table.connect("blue1")];
    expect(red.frames[0]).toEqual({ type: "snapshot", ...(await table.see("red1", "?since=0")) });
    const move = { type: "action", id: "m", seat: "red1", seen, action: RUN };
    red.send(move);
    red.send(move);
    await until(() => red.frames.filter(({ ack }) => ack === "m").length === 2);
    expect(await blue.next(({ version }) => version > seen)).toEqual({
      type: "snapshot",
      ...(await table.see("blue1", `?since=${seen}`)),
    });
    expect((await table.see()).version).toBe(seen + 1);
  });

  test("its deltas add up to the snapshot", async () => {
    const table = await reload();
    const line = await table.connect("red1", { deltas: true });
    await table.setUp();
    const { version } = await ok(table.act("red1", RUN));
    await line.next((frame) => frame.version === version);
    const deltas = line.frames.filter(({ type }) => type === "delta");
    const rebuilt = deltas.reduce(
      (snapshot, { delta, version }) => ({ ...patch(snapshot, delta), version }),
      line.frames[0],
    );
    expect(rebuilt).toEqual({ type: "snapshot", ...(await table.see("red1")) });
  });

  test("with `copies`, a long text that moves is pointed at, and the deltas still add up", async () => {
    const places = Array.from({ length: 12 }, (_, index) => ({
      name: `P${index}`,
      challenge: `${index} `.repeat(240),
    }));
    const table = await territories({ board: { name: "Long", territories: places } });
    const [plain, line] = [
      await table.connect("host", { deltas: true }),
      await table.connect("host", { deltas: true, copies: true }),
    ];
    const { view } = await table.see("host");
    const { version } = await ok(table.command("host", { type: "withdraw", territory: view.territories[0].id }));
    const [whole, short] = await Promise.all(
      [plain, line].map(({ next }) => next((frame) => frame.version === version)),
    );
    expect(JSON.stringify(whole)).not.toContain('"$"');
    expect(JSON.stringify(short)).toContain('"$"');
    expect(withoutCopies(short.delta, line.frames[0])).toEqual(whole.delta);
  });

  test("answers a refused action with its id and code, and stays open", async () => {
    const table = await reload();
    const { version: seen } = await table.setUp();
    const line = await table.connect("blue1");
    line.send({ type: "action", id: "m", seat: "red1", seen, action: RUN });
    expect(await line.next(({ ack }) => ack === "m")).toMatchObject({ status: 403, error: { code: "not-your-seat" } });
    line.send("ping");
    expect(await line.next((frame) => frame === "pong")).toBe("pong");
  });

  test("that failed to authenticate, or never tried, gets nothing even when the owner connects", async () => {
    const table = await reload();
    const [wrong, silent] = [await table.connect("not-the-token"), await table.connect(undefined, null)];
    const owner = await table.connect("red1");
    const { version } = await table.play("red1", "keep");
    await owner.next((frame) => frame.version === version);
    expect(wrong.frames).toMatchObject([{ type: "error", status: 401 }]);
    expect(await until(() => wrong.closed)).toBe(4401);
    expect(silent.frames).toEqual([]);
  });

  test("stops when its token is revoked", async () => {
    const table = await territories();
    const line = await table.connect("red");
    const { version } = await ok(table.command("host", { type: "free-seat", seat: "red" }));
    expect(await until(() => line.closed)).toBe(4401);
    expect(line.frames.filter((frame) => frame.version >= version)).toEqual([]);
  });

  test("dropped by a restart in mid-action, converges with the action applied once", async () => {
    const table = await reload();
    const { version: seen } = await table.setUp();
    const move = { type: "action", id: "m", seat: "red1", seen, action: RUN };
    (await table.connect("red1")).send(move);
    await restart();
    const [red, blue] = [await table.connect("red1", { since: seen }), await table.connect("blue1", { since: seen })];
    red.send(move);
    expect((await red.next(({ ack }) => ack === "m")).version).toBe(seen + 1);
    expect((await blue.next(({ version }) => version === seen + 1)).view.characters.red1.at).toBe("1,0");
  });
});

describe("presence", () => {
  test("a bad reconnect, or closing the first of two sockets, leaves the seat online", async () => {
    const table = await reload();
    const [first, second] = [await table.connect("red1"), await table.connect("red1")];
    await table.connect("not-the-token");
    first.socket.close(1000);
    await until(() => first.closed);
    expect((await presence(table)).red1).toBe(true);
    await table.play("blue1", "keep");
    expect(second.closed).toBeNull();
  });

  test.each([[1000], [undefined], [4000]])(
    "a close with code %s is answered, and the others are told",
    async (code) => {
      const table = await reload();
      const [red, blue] = [await table.connect("red1"), await table.connect("blue1")];
      red.socket.close(code);
      await until(() => red.closed);
      const told = await blue.next(({ type, presence }) => type === "live" && presence.red1 !== true);
      expect(told.presence).toMatchObject({ red1: expect.any(Number), blue1: true });
    },
  );
});

test("a ping reaches the team alone, a phrase everyone, and neither writes a row", async () => {
  const table = await reload();
  const lines = await Promise.all(["red1", "red2", "blue1", undefined].map((who) => table.connect(who)));
  const changes = () => table.inside(({ sql }) => sql.exec("SELECT total_changes() AS n").one().n);
  const before = await changes();
  lines[0].send({ type: "signal", seat: "red1", signal: { kind: "ping", at: "1,0" } });
  await lines[1].next(({ signals }) => signals?.length > 0);
  lines[0].send({ type: "signal", seat: "red1", signal: { kind: "phrase", phrase: "hello" } });
  const heard = await Promise.all(
    lines.map((line) => line.next(({ signals }) => signals?.some(({ phrase }) => phrase))),
  );
  expect(heard.map(({ signals }) => signals.map(({ kind }) => kind))).toEqual([
    ["ping", "phrase"],
    ["ping", "phrase"],
    ["phrase"],
    ["phrase"],
  ]);
  expect(JSON.parse((await table.get("", "red2")).headers.get("Bandeira-Live")).signals).toHaveLength(2);
  expect(await changes()).toBe(before);
  expect(await refusal(table.post("/signals", "blue1", { seat: "red1", signal: { kind: "ping", at: "1,0" } }))).toBe(
    "403 not-your-seat",
  );
});

describe("a socket's hello", () => {
  const address = (hello) => `?${new URLSearchParams({ hello: JSON.stringify(hello) })}`;

  test("may travel in the address, but not with a token", async () => {
    const table = await reload();
    const line = await table.connect(undefined, null, address({ since: 0 }));
    expect(await line.next(({ type }) => type === "snapshot")).toEqual({
      type: "snapshot",
      ...(await table.see(undefined, "?since=0")),
    });
    const refused = (query) => refusal(table.get(`/socket${query}`, undefined, { Upgrade: "websocket" }));
    expect(await refused(address({ token: table.token("red1") }))).toBe("400 bad-request");
    expect(await refused("?hello=hi")).toBe("400 bad-json");
  });

  test("said again makes the socket another's, and its answer carries the ack", async () => {
    const table = await reload();
    const line = await table.connect(undefined, null, address({}));
    line.send({ type: "hello", token: table.token("red1"), ack: "again" });
    expect(await line.next(({ ack }) => ack === "again")).toMatchObject({ type: "snapshot", you: ["red1"] });
  });

  test("can ask for the lobby, which is then what the fragment would be", async () => {
    const table = await Table.create("reload-ctf");
    const [asked, plain] = [await table.connect(undefined, { lobby: { lang: "pt" } }), await table.connect()];
    await table.sit("red1");
    const fragment = await (await request(`/fragments/m/${table.id}/lobby?lang=pt`)).text();
    expect((await asked.next(({ version }) => version === 1)).lobby).toBe(fragment);
    expect(await plain.next(({ version }) => version === 1)).not.toHaveProperty("lobby");
    await ok(table.post("/start", "host", {}));
    expect(await asked.next(({ version }) => version === 2)).not.toHaveProperty("lobby");
  });

  test("brings no lobby to a host whose private links would be missing from it", async () => {
    const table = await Table.create("reload-ctf", {}, "invite");
    const host = await table.connect("host", { lobby: { lang: "en", hosting: true } });
    expect(host.frames[0].lobby).toContain("Make a private link");
    await table.sit("red1");
    expect(await host.next(({ version }) => version === 1)).not.toHaveProperty("lobby");
  });
});
